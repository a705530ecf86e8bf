package airsup.session.play;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.input.LogEntry;
import airsup.game.missile.Missile;
import airsup.game.report.Audience;
import airsup.game.report.Refusal;
import airsup.game.report.Remedy;
import airsup.referee.Referee;
import airsup.rules.scenario.Deployment;
import airsup.secrets.Secrets;
import airsup.text.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The one check that every input passes while secrets are kept: no line may find out or alter what the screen must not
 * show. It decides from the game as it is shown, so its own refusals tell nothing.
 */
final class InputGate {
    private final SecretsFilter filter;
    private final Game game;
    private final Game shown;

    InputGate(SecretsFilter filter, Game game) {
        this.filter = filter;
        this.game = game;
        this.shown = filter.show(game);
    }

    /** Refuses the input, or gives it as it is to be played. */
    Input admit(Input input, Owed owed) {
        if (game.isInSetUp() && input instanceof Input.Order order) {
            order.unit().ifPresent(this::requireSomebody);
        }
        if (!filter.guards(game)) {
            return input;
        }
        requireOwn(input);
        if (input instanceof Input.Rename rename) {
            requireFree(rename.name(), shown.aircraft(rename.unit()).side());
        } else if (input instanceof Input.Place place) {
            requireFree(place.unit().identity().name(), place.unit().identity().side());
        }
        if (Secrets.hasForceOutOfSight(shown) && (input instanceof Input.Edit || !game.isInSetUp())) {
            requireShownNames(input);
        }
        return Secrets.hasVeiledInSight(shown)
                        && owed instanceof Owed.Decision asked
                        && asked.phase().isAfterFlights()
                ? late(input, asked)
                : input;
    }

    /** A first order starts the game, so a slip in its name must be caught first. A secret force is then named by its side. */
    private void requireSomebody(String who) {
        if (Missile.isName(who)) {
            game.missile(who);
        } else if (!filter.guards(game)) {
            game.addressed(who);
        } else if (Lists.none(
                shown.aircraft(),
                one -> one.presence().isSecret() && Names.key(who).startsWith(Names.key(one.side())))) {
            filter.addressed(game, who);
        }
    }

    /** Also for a line that is to be undone or redone. */
    void requireOwn(Input input) {
        for (String who : subjects(input)) {
            for (Aircraft one : filter.addressed(game, ownerOf(who))) {
                if (!filter.knows(game, one.side()) && altersSecret(input, one)) {
                    throw SecretsFilter.secret(one, "That would alter a secret of ")
                            .withRemedy(new Remedy.View(input instanceof Input.PickSetup ? "both" : one.side()));
                }
            }
        }
    }

    /** Whom an input is for. An edit that is not listed here is taken to touch every side. */
    private List<String> subjects(Input input) {
        if (input instanceof Input.Order order) {
            return order.unit().map(InputGate::names).orElse(List.of());
        } else if (input instanceof Input.Hold hold) {
            return subjects(hold.order());
        } else if (input instanceof Input.Withdraw edit) {
            return names(edit.who());
        } else if (input instanceof Input.Seat seat) {
            return seat.who().stream().toList();
        } else if (input instanceof Input.Resign resign) {
            return resign.side().stream().toList();
        } else if (input instanceof Input.Place place) {
            return Lists.filter(shown.sides(), place.unit().identity()::answersTo);
        } else if (input instanceof Input.Choose edit) {
            return List.of(edit.who());
        } else if (input instanceof Input.Always edit) {
            return List.of(edit.who());
        } else if (input instanceof Input.Limit edit) {
            return List.of(edit.side());
        } else if (input instanceof Input.Plot edit) {
            return List.of(edit.side());
        } else if (input instanceof Input.Handle edit) {
            return List.of(edit.missile());
        } else if (input instanceof Input.Rename edit) {
            return List.of(edit.unit());
        } else if (input instanceof Input.SetRows edit) {
            return List.of(edit.unit());
        }
        boolean open = input instanceof Input.Go
                || input instanceof Input.Switch
                || input instanceof Input.SetWeather
                || input instanceof Input.Stop
                || input instanceof Input.SetTurn;
        return open ? List.of() : shown.sides();
    }

    private static List<String> names(String list) {
        return Stream.of(list.split(",", -1)).map(String::strip).toList();
    }

    private String ownerOf(String who) {
        return Missile.isName(who) ? shown.missile(who).launcher() : who;
    }

    /** Anyone may type a move, seat the computer, or set right what a counter and its markers show. */
    private static boolean altersSecret(Input input, Aircraft one) {
        boolean outOfSight = one.presence().isSecret();
        if (input instanceof Input.Order order) {
            return outOfSight && order.phase() == Phase.SET_UP;
        } else if (input instanceof Input.SetRows set && !outOfSight) {
            return Lists.any(set.entries(), entry -> one.identity().veiled() ? !isOnBoard(entry) : isFuel(entry));
        }
        return input instanceof Input.Place ? outOfSight : one.identity().veiled() && !(input instanceof Input.Seat);
    }

    private static boolean isOnBoard(LogEntry entry) {
        return entry instanceof LogEntry.Location
                || entry instanceof LogEntry.Facing
                || entry instanceof LogEntry.Altitude
                || entry instanceof LogEntry.Speed
                || entry instanceof LogEntry.Hits;
    }

    private static boolean isFuel(LogEntry entry) {
        return entry instanceof LogEntry.FuelLeft || entry instanceof LogEntry.BingoFuel;
    }

    private void requireFree(String name, String side) {
        if (Secrets.hasForceOutOfSight(shown) && Deployment.isKeptForOthers(game, side, name)) {
            throw new Refusal("The name " + name + " is kept for the other side, whether or not it uses it.");
        }
    }

    /** Wherever it stands in the line, the name of a hidden aircraft is nobody's. */
    private void requireShownNames(Input input) {
        try {
            Referee.rehearse(shown, input, InputOptions.of(EnumSet.allOf(Rule.class), Set.of()));
        } catch (Refusal refusal) {
            if (refusal.unknownName().isPresent()) {
                throw filter.unseen(game, refusal.unknownName().get());
            }
        }
    }

    /** After the flights, who is being asked is a secret, so no line may leave it to the referee whom it is for. */
    private static Input late(Input input, Owed.Decision asked) {
        if (input == Input.Go.PASS) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "A pass would tell who has a shot; next closes the game-turn")
                    .withRemedy("next");
        }
        if (input instanceof Input.Order order && order.unit().isEmpty()) {
            if (asked.who().size() != 1) {
                throw new Refusal("Say which aircraft that is for.");
            }
            return order.to(asked.who().get(0));
        }
        return input;
    }

    /** A try may neither bring on a hidden force nor be for an aircraft whose card or load is a secret. */
    void requireOpenToTry(Input input, Owed owed) {
        if ((input instanceof Input.Resign || input instanceof Input.Stop) && filter.hides(game)) {
            throw new Refusal(Rule.SCENARIO, "A try of the game's end would show every secret");
        }
        boolean starts = game.isInSetUp() && input instanceof Input.Order order && order.phase() != Phase.SET_UP;
        if ((starts || (input instanceof Input.Go && (game.isInSetUp() || input == Input.Go.NEXT)))
                && Secrets.hasForceOutOfSight(shown)) {
            throw new Refusal(Rule.SCENARIO, "A try could bring on aircraft that are set up in secret");
        }
        firstVeiled(addressees(input, owed)).ifPresent(SecretsFilter::open);
    }

    /** What to say in place of a refusal whose reason is a secret. */
    Optional<Refusal> inPlaceOf(Refusal refusal, Input input, Owed owed) {
        if (refusal.unknownName().isPresent() && Secrets.hasForceOutOfSight(shown)) {
            return refusal.unknownName().map(name -> filter.unseen(game, name));
        }
        if (refusal.audience() == Audience.EVERYONE || refusal.rule().equals(Optional.of(Rule.SEQUENCE_OF_PLAY))) {
            return Optional.empty();
        }
        return firstVeiled(Lists.join(
                        addressees(input, owed), refusal.about().stream().toList()))
                .map(veiled -> SecretsFilter.secret(veiled, "That line is refused, and the reason is a secret of "));
    }

    private List<String> addressees(Input input, Owed owed) {
        if (input instanceof Input.Order order && order.unit().isEmpty() && owed instanceof Owed.Decision asked) {
            return asked.who();
        }
        return input instanceof Input.Order || input instanceof Input.SetRows ? subjects(input) : List.of();
    }

    /** Once the game has started, a reserve out of sight makes no secret of its side's orders. */
    private Optional<Aircraft> firstVeiled(List<String> names) {
        return names.stream()
                .map(name -> game.sky()
                        .missile(name)
                        .map(Missile::side)
                        .or(() -> game.find(name).map(Aircraft::side))
                        .orElse(name))
                .flatMap(side -> shown.all(side).stream())
                .filter(one -> one.identity().veiled()
                        && (game.isInSetUp() || !one.presence().isSecret()))
                .findFirst();
    }
}
