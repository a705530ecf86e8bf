package airsup.session.replay;

import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.store.FileNames;
import airsup.text.Line;
import airsup.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What follows {@code export}: a form, a file or both, and then any game-turns. With no file it is shown. */
public record ExportRequest(Form form, Optional<String> file, Turns turns) {
    private static final Pattern TURNS =
            Pattern.compile("(?i)(?:^| )(?:game-)?turns? +(\\d{1,6})(?: *(?:-|to) *(\\d{1,6}))?$");

    /** What a game is written as. */
    public enum Form {
        TEXT("txt"),
        MARKDOWN("md"),
        SCRIPT("air"),
        SVG("svg"),
        PNG("png"),
        HTML("html");

        private final String ending;

        Form(String ending) {
            this.ending = "." + ending;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static ExportRequest parse(String typed) {
        Matcher limit = TURNS.matcher(typed);
        boolean limited = limit.find();
        Turns turns = limited ? turns(limit.group(1), limit.group(limit.group(2) == null ? 1 : 2)) : Turns.ALL;
        String rest = (limited ? typed.substring(0, limit.start()) : typed).strip();
        String[] words = (rest.isEmpty() ? Form.TEXT.toString() : rest).split(" +", 2);
        return Lists.first(List.of(Form.values()), form -> form.toString().equalsIgnoreCase(words[0]))
                .map(form ->
                        new ExportRequest(form, words.length > 1 ? Optional.of(words[1]) : Optional.empty(), turns))
                .orElseGet(() -> new ExportRequest(formOf(rest), Optional.of(rest), turns));
    }

    private static Turns turns(String first, String last) {
        Turns turns = new Turns(Integer.parseInt(first), Integer.parseInt(last));
        if (turns.first() > turns.last()) {
            throw new Refusal("Give the earlier game-turn first, as in turns " + last + "-" + first + ".");
        }
        return turns;
    }

    private static Form formOf(String file) {
        List<Form> forms = List.of(Form.values());
        return Lists.first(
                        forms,
                        form -> FileNames.unquoted(file)
                                .toLowerCase(Locale.ROOT)
                                .endsWith(form.ending))
                .orElseThrow(() -> new Refusal("airsup cannot export " + file + ". End the file's name with "
                        + Words.series(Lists.map(forms, form -> form.ending), "or")
                        + Line.withOrders(", as in `export game.html` or `export game.html turns 3-5`.")));
    }
}
