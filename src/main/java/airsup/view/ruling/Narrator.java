package airsup.view.ruling;

import airsup.cards.Halves;
import airsup.dice.Figure;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Charge;
import airsup.game.report.Report;
import airsup.notation.Notation;
import airsup.rules.scenario.Endings;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Role;
import airsup.view.cards.CorrectionView;
import airsup.view.game.ScoreView;
import airsup.view.game.StatusView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Puts reports into words. In full, it also names each rule, and gives each figure once with its origin. */
public final class Narrator {
    private final Game game;
    private final boolean full;
    private final Consumer<Figure<?>> traced;
    private final Page page = new Page();
    private final Set<Figure<?>> originsGiven = new HashSet<>();
    private final List<Report.Moved> row = new ArrayList<>();

    private String mover = "";

    private Narrator(Game game, boolean full, Consumer<Figure<?>> traced) {
        this.game = game;
        this.full = full;
        this.traced = traced;
    }

    public static List<Line> tell(Game game, List<Report> reports) {
        return new Narrator(game, false, figure -> {}).tell(reports);
    }

    /** Each figure whose origin it gives is also passed to {@code traced}. */
    public static List<Line> explain(Game game, List<Report> reports, Consumer<Figure<?>> traced) {
        return new Narrator(game, true, traced).tell(reports);
    }

    private List<Line> tell(List<Report> reports) {
        for (Report report : reports) {
            if (!(report instanceof Report.Moved moved && MoveRows.continues(row, moved))) {
                endRow();
            }
            tell(report);
        }
        endRow();
        return page.lines();
    }

    private void tell(Report report) {
        if (report instanceof Report.Moved moved) {
            if (!moved.unit().equals(mover)) {
                page.indented(2, moved.unit() + ":");
            }
            mover = moved.unit();
            row.add(moved);
        } else if (report instanceof Report.SegmentFlown flown) {
            page.indented(
                    4,
                    flown.missile() + " goes on " + game.area().describe(flown.pose()) + ": range " + flown.range()
                            + " to " + flown.target());
        } else if (report instanceof Report.Identified found) {
            note(Report.Note.of(
                    found.observer() + " identifies " + found.unit() + " as type "
                            + game.aircraft(found.unit()).card().type(),
                    found.rule()));

        } else if (report instanceof Report.Ordered ordered) {
            page.hanging("computer> ", Notation.of(ordered.order()));
            ordered.why().filter(why -> full).ifPresent(why -> page.indented(2, why + "."));
        } else if (report instanceof Report.Renamed renamed) {
            page.line(renamed.was() + " is now called " + renamed.name() + ".");
        } else if (report instanceof Report.FlightBegan began) {
            mover = began.unit();
            page.indented(2, began.unit() + ": " + began.how());
        } else if (report instanceof Report.Energy energy) {
            energy(energy);
        } else if (report instanceof Report.Note note) {
            note(note);
        } else if (report instanceof Report.TurnBegan began) {
            OptionalInt length = Endings.length(game);
            page.line(
                    Role.HEADING,
                    "== Game-turn " + began.turn() + (length.isPresent() ? " of " + length.getAsInt() : "") + " ==");
        } else if (report instanceof Report.Rolled rolled) {
            RollText.rolled(page, rolled);
            sources(List.of(rolled.roll().rule()), figures(rolled));
        } else if (report instanceof Report.Foreseen foreseen) {
            RollText.foreseen(page, foreseen.roll());
            sources(List.of(foreseen.roll().rule()), RollText.figures(foreseen.roll()));
        } else if (report instanceof Report.Odds odds) {
            RollText.odds(page, odds);
        } else if (report instanceof Report.OrderOfFlight order) {
            page.indented(2, "Order of flight (13.A, 13.C):");
            page.table(4, Lists.map(order.places(), place -> List.of(place.rank(), place.unit(), place.why())));
        } else if (report instanceof Report.SheetLaid laid) {
            sheet(laid);
        } else if (report instanceof Report.Overruled overruled) {
            page.line("Set by the players:").all(StatusView.summary(game, game.aircraft(overruled.unit())));
        } else if (report instanceof Report.CutShort cut) {
            page.line("The rest of the order cannot be carried out. " + RefusalView.sentence(cut.why()));
        } else if (report instanceof Report.StoppedBefore stop) {
            page.line(Role.SUGGESTION, "  " + Notation.of(stop.rest()));
        } else if (report instanceof Report.StoppedShort) {
            page.line("There is a choice to see first. Type the line again to pass over it.");
        } else if (report instanceof Report.Ended ended) {
            page.line(Role.HEADING, "== The game is over ==")
                    .line(ended.result().text());
            page.all(ended.result().level().isPresent() ? ScoreView.tally(game) : List.of());
        } else {
            throw new IllegalArgumentException("No words for " + report);
        }
    }

    private void endRow() {
        if (!row.isEmpty()) {
            Optional<Report.Note> note = row.get(row.size() - 1).note();
            page.hanging(MoveRows.heading(game.area(), row), note.isPresent() ? cited(note.get()) : "");
            if (note.isPresent()) {
                sources(note.get());
            }
            row.clear();
        }
    }

    private void note(Report.Note note) {
        page.indented(note.rule().isPresent() ? 2 : 0, cited(note) + ".");
        sources(note);
    }

    private static String cited(Report.Note note) {
        return note.rule().isPresent() ? note.text() + " (" + note.rule().get().cited() + ")" : note.text();
    }

    private void energy(Report.Energy energy) {
        Halves carried = energy.change().accelCarried();
        page.indented(
                2,
                "accel " + charges(energy.accel()) + ", decel " + charges(energy.decel()) + ": next speed "
                        + energy.change().speed() + (carried.isZero() ? "" : ", carrying " + carried));
        if (full) {
            energy.accel().forEach(charge -> charge("accel", charge));
            energy.decel().forEach(charge -> charge("decel", charge));
            sources(List.of(Rule.SPEED_CHANGE), List.of());
        }
        energy.change().limit().ifPresent(this::note);
    }

    private static String charges(List<Charge> charges) {
        if (charges.size() < 2) {
            return charges.isEmpty()
                    ? "0"
                    : charges.get(0).points() + " (" + charges.get(0).why() + ")";
        }
        StringJoiner items = new StringJoiner(", ", Charge.sum(charges) + " (", ")");
        for (Charge charge : charges) {
            items.add(charge.why() + " " + charge.points());
        }
        return items.toString();
    }

    private void charge(String kind, Charge charge) {
        page.indented(
                4,
                kind + " " + charge.points() + " for " + charge.why() + " (" + charge.rule() + ", "
                        + charge.rule().title() + ")");
        sources(List.of(), charge.figure().stream().toList());
    }

    private void sources(Report.Note note) {
        if (full) {
            sources(note.rule().stream().toList(), note.figures());
        }
    }

    private void sources(List<Rule> rules, List<? extends Figure<?>> figures) {
        if (full) {
            rules.forEach(rule -> page.indented(
                    6, (Character.isDigit(rule.number().charAt(0)) ? "Rule " + rule + ": " : "From ") + rule.title()));
            for (Figure<?> figure : figures) {
                if (originsGiven.add(figure)) {
                    CorrectionView.origin(page, figure, 6);
                }
            }
            figures.forEach(traced);
        }
    }

    private void sheet(Report.SheetLaid laid) {
        String edge = laid.across() < 0
                ? "left edge (column 00)"
                : laid.across() > 0
                        ? "right edge (column 20)"
                        : laid.down() < 0 ? "top edge (row 01)" : "bottom edge (row 25)";
        page.line(
                Role.BOARD,
                "Lay a new sheet, " + laid.sheet() + ", against the " + edge + " of sheet " + laid.beside()
                        + ", the same way up. Any sheet with no counter on it will do (1.A).");
    }

    /** The figures that a report rests on. */
    public static List<Figure<?>> figures(Report report) {
        List<Figure<?>> figures = new ArrayList<>();
        if (report instanceof Report.Note note) {
            figures.addAll(note.figures());
        } else if (report instanceof Report.Moved moved) {
            moved.note().ifPresent(note -> figures.addAll(note.figures()));
        } else if (report instanceof Report.Energy energy) {
            Lists.join(energy.accel(), energy.decel())
                    .forEach(charge -> charge.figure().ifPresent(figures::add));
        } else if (report instanceof Report.Rolled rolled) {
            figures.addAll(RollText.figures(rolled.roll()));
            rolled.cell().ifPresent(figures::add);
        } else if (report instanceof Report.Foreseen foreseen) {
            figures.addAll(RollText.figures(foreseen.roll()));
        }
        return figures;
    }
}
