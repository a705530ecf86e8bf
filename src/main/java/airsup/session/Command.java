package airsup.session;

import airsup.game.agenda.Phase;
import airsup.notation.Tokens;
import airsup.session.play.Match;
import airsup.view.Help;
import airsup.view.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one definition of a command: its name, effect, parser, handler, completion, help and shell form. {@link Commands}
 * lists them.
 *
 * <p>A name is one word or several, and bars part a word's spellings, as in {@code dice|die table}. The first spelling
 * is the one that is offered.
 *
 * @param <A> what its parser makes of the words after the name
 */
public final class Command<A> {
    /** For a command that takes nothing. */
    public static final Function<Tokens, List<String>> NOTHING = in -> List.of();

    public static final Function<Tokens, List<String>> WORDS = Tokens::remainingWords;

    /** The rest of the line as it was typed, such as the name of a file. */
    public static final Function<Tokens, String> TEXT = Tokens::rest;

    /** Answers a line whose arguments have been read, or throws a {@code Refusal}. */
    public interface Handler<C, A> {
        Reply answer(C context, String line, A arguments);
    }

    /** Gives the words that could follow those already typed after the name. */
    public interface Completer {
        Stream<String> after(PlayerView view, List<String> typed);
    }

    private final List<String[]> name = new ArrayList<>();
    private final Effect effect;
    private final Function<Tokens, A> parser;
    private final List<Help.Example> examples = new ArrayList<>();
    private @Nullable BiFunction<PlayerView, A, Reply> onView;
    private @Nullable Handler<Match, A> onMatch;
    private @Nullable Handler<Session, A> onSession;
    private boolean alone;
    private @Nullable Predicate<Tokens> guard;
    private @Nullable Completer completer;
    private @Nullable Predicate<Phase> phases;
    private @Nullable String shellSummary;
    private @Nullable Function<List<String>, A> shellParser;

    private Command(String name, Effect effect, Function<Tokens, A> parser) {
        for (String word : name.isEmpty() ? new String[0] : name.split(" ", -1)) {
            this.name.add(word.split("\\|", -1));
        }
        this.effect = effect;
        this.parser = parser;
    }

    /** A command that shows something. All that it can reach has passed the secrets filter. */
    public static <A> Command<A> shows(
            String name, Function<Tokens, A> parser, BiFunction<PlayerView, A, Reply> handler) {
        Command<A> command = new Command<>(name, Effect.SHOWS, parser);
        command.onView = handler;
        return command;
    }

    /** A command that adds a line to the open game. */
    public static <A> Command<A> plays(String name, Function<Tokens, A> parser, Handler<Match, A> handler) {
        Command<A> command = new Command<>(name, Effect.PLAYS, parser);
        command.onMatch = handler;
        return command;
    }

    /** A command with any other effect. */
    public static <A> Command<A> of(
            String name, Effect effect, Function<Tokens, A> parser, Handler<Session, A> handler) {
        if (effect == Effect.SHOWS || effect == Effect.PLAYS) {
            throw new IllegalArgumentException(name + " must be defined with shows or plays.");
        }
        Command<A> command = new Command<>(name, effect, parser);
        command.onSession = handler;
        return command;
    }

    /** What a command that plays does while no game is open, in place of refusing. */
    public Command<A> withNoGame(Handler<Session, A> handler) {
        onSession = handler;
        return this;
    }

    /** Where commands share a word, this one takes only the lines that pass. The test sees a line from its name on. */
    public Command<A> when(Predicate<Tokens> test) {
        guard = test;
        return this;
    }

    /** It takes only a line that is its name alone. */
    public Command<A> alone() {
        alone = true;
        return this;
    }

    public Command<A> completes(Completer words) {
        completer = words;
        return this;
    }

    /** Tab offers it only while a decision of such a phase is owed. */
    public Command<A> offeredIn(Predicate<Phase> test) {
        phases = test;
        return this;
    }

    /** Adds a line of help. The command is listed under the topic of its first. */
    public Command<A> help(Help.Topic topic, String typed, String meaning) {
        examples.add(new Help.Example(name.get(0)[0], topic, typed, meaning));
        return this;
    }

    /** It also works from the shell, after {@code airsup}. */
    public Command<A> shell(String summary) {
        shellSummary = summary;
        return this;
    }

    /** As {@link #shell(String)}, but the shell's words are not joined into a line, so a file may have any name. */
    public Command<A> shell(String summary, Function<List<String>, A> words) {
        shellParser = words;
        return shell(summary);
    }

    /** The words of its name. The commands that no word begins, such as an order, have none. */
    public List<String> name() {
        return name.stream().map(spellings -> spellings[0]).toList();
    }

    public Effect effect() {
        return effect;
    }

    public List<Help.Example> examples() {
        return List.copyOf(examples);
    }

    /** Empty unless it works from the shell. */
    public Optional<String> shellSummary() {
        return Optional.ofNullable(shellSummary);
    }

    /** Empty unless it takes the shell's words as they are. */
    public Optional<Command<?>.Call> fromShell(List<String> words) {
        return shellParser == null
                ? Optional.empty()
                : Optional.of(new Call(String.join(" ", name()), shellParser.apply(words), false));
    }

    boolean isInShellAs(String word) {
        return shellSummary != null && name.size() == 1 && name.get(0)[0].equals(word);
    }

    public boolean beginsWith(String word) {
        return !name.isEmpty() && spells(0, word);
    }

    private boolean spells(int index, String word) {
        return List.of(name.get(index)).contains(word);
    }

    boolean takes(Tokens in) {
        for (int i = 0; i < name.size(); i++) {
            if (!spells(i, in.peek(i))) {
                return false;
            }
        }
        return (!alone || in.peek(name.size()).isEmpty()) && (guard == null || guard.test(in));
    }

    /** Reads a line that it {@link #takes} to the end. */
    Call read(Tokens in) {
        for (int i = 0; i < name.size(); i++) {
            in.take("a command");
        }
        A arguments = parser.apply(in);
        in.requireEnd();
        return new Call(in.line(), arguments, in.isLoose());
    }

    /** The words that could come next in a line of this command that begins with these. */
    Stream<String> after(PlayerView view, List<String> typed) {
        for (int i = 0; i < name.size(); i++) {
            if (i == typed.size()) {
                return phases == null || view.phase().filter(phases).isPresent()
                        ? Stream.of(name.get(i)[0])
                        : Stream.of();
            } else if (!spells(i, typed.get(i))) {
                return Stream.of();
            }
        }
        return completer == null ? Stream.of() : completer.after(view, typed.subList(name.size(), typed.size()));
    }

    /** A line that has been read as this command, and has not yet been answered. */
    public final class Call {
        private final String line;
        private final A arguments;
        private final boolean loose;

        private Call(String line, A arguments, boolean loose) {
            this.line = line;
            this.arguments = arguments;
            this.loose = loose;
        }

        /** Whether the line strays from the manual's words, and so may mean something else in a player's. */
        boolean isLoose() {
            return loose;
        }

        public Command<A> command() {
            return Command.this;
        }

        public A arguments() {
            return arguments;
        }

        public Reply answer(Session session) {
            if (onView != null) {
                return onView.apply(new PlayerView(session, line), arguments);
            }
            return onSession != null && (onMatch == null || session.match().isEmpty())
                    ? onSession.answer(session, line, arguments)
                    : play(session.current());
        }

        /** Only for a command whose effect is {@link Effect#PLAYS}. */
        public Reply play(Match match) {
            return Optional.ofNullable(onMatch).orElseThrow().answer(match, line, arguments);
        }
    }
}
