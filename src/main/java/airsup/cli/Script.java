package airsup.cli;

import airsup.notation.Lines;
import airsup.table.Sitting;
import airsup.view.JsonView;
import airsup.view.Page;
import airsup.view.RefusalView;
import airsup.view.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** Takes the prompt's lines from a file or a pipe. As text, the output reads like the screen would. */
final class Script {
    private final Shell shell;
    private final Sitting sitting;
    private final boolean json;
    private final boolean keepGoing;

    Script(Shell shell, Sitting sitting, boolean json, boolean keepGoing) {
        this.shell = shell;
        this.sitting = sitting;
        this.json = json;
        this.keepGoing = keepGoing;
    }

    /** What comes before the first line. JSON has one object for each line and no more. */
    void open(Reply opening) throws IOException {
        if (!json) {
            print(opening.text());
        }
    }

    /** The answer to a look-up from the shell. */
    int once(Reply reply) throws IOException {
        if (json) {
            JsonView.write(shell.out(), 1, reply, Optional.empty(), Optional.empty());
        } else if (reply.isAccepted()) {
            print(reply.text());
        } else {
            reply.text().forEach(shell.err()::println);
        }
        return Status.of(reply);
    }

    int run(InputStream bytes) throws IOException {
        LineSource lines = new LineSource(bytes, shell.out());
        int status = Status.ACCEPTED;
        int number = 0;
        for (Optional<String> typed = lines.next(); typed.isPresent(); typed = lines.next()) {
            number++;
            String line = Lines.clean(typed.get());
            if (line.isEmpty()) {
                continue;
            }
            Reply reply = answer(number, line);
            status = Math.max(status, Status.of(reply));
            boolean stops = !reply.isAccepted() && !keepGoing;
            if (stops && !json) {
                shell.out().flush();
                shell.err().println("airsup: stopped at line " + number + ".");
            }
            if (stops || sitting.takeLeave()) {
                break;
            }
        }
        shell.out().flush();
        sitting.aids().warnings().forEach(warning -> shell.err().println("airsup: " + warning));
        if (sitting.isUnsaved()) {
            shell.err().println("airsup: the game is not saved.");
            return Status.UNSAVED;
        }
        return status;
    }

    private Reply answer(int number, String line) throws IOException {
        String prompt = json ? "" : sitting.prompt();
        Reply reply = Guard.answer(sitting, line);
        if (json) {
            JsonView.write(shell.out(), number, reply, sitting.game(), sitting.owed());
        } else {
            print(new Page().hanging(prompt, line).lines());
            if (reply.mark().isPresent()) {
                print(RefusalView.mark(prompt, line, reply.mark().get()));
            }
            print(reply.text());
        }
        return reply;
    }

    private void print(List<String> lines) throws IOException {
        for (int i = 0; i < lines.size(); i++) {
            shell.out().write(lines.get(i));
            shell.out().write('\n');
        }
    }
}
