package airsup.session.figures;

import airsup.cards.Stations;
import airsup.cards.TurningChart;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Refusal;
import airsup.game.scenario.Scenario;
import airsup.referee.Referee;
import airsup.rules.scenario.Deployment;
import airsup.store.BadFile;
import airsup.store.cards.FigureTable;
import airsup.store.cards.RowName;
import airsup.store.cards.Sections;
import airsup.store.cards.YamlBox;
import airsup.store.charts.ChartType;
import airsup.store.charts.Charts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The stand-ins that one scenario can use: those of its aircraft, their stores and the charts, under its rules. */
public final class ScenarioFigures {
    private final YamlBox box;
    private final Set<String> cards = new LinkedHashSet<>();
    private final Set<Rule> rules = new HashSet<>();

    private ScenarioFigures(YamlBox box, List<Game> games) {
        this.box = box;
        for (Game game : games) {
            rules.addAll(game.rules());
            for (Aircraft aircraft :
                    Lists.filter(game.aircraft(), one -> one.card().isIdentified())) {
                cards.addAll(HiddenCards.cards(aircraft));
                if (game.setup().forces().allowanceOf(aircraft.identity()).isPresent()) {
                    // The load is the players' to choose.
                    Stations stations = aircraft.card().stations();
                    Lists.join(stations.missiles(), Lists.map(stations.typicalLoad(), Stations.Hung::store))
                            .forEach(store -> cards.add(box.store(store).name()));
                }
            }
        }
    }

    /** With the forces and the rules that the screen shows. */
    public static ScenarioFigures of(YamlBox box, Game shown) {
        return new ScenarioFigures(box, List.of(shown));
    }

    /** As it opens: in its first set-up, or in any that the dice may pick. */
    static ScenarioFigures of(YamlBox figures, String id) {
        // A box of its own, or a saved game would keep every file that is read here.
        YamlBox box = figures.unopened().corrected(figures.corrections());
        Scenario scenario = box.scenario(id);
        List<Game> games = new ArrayList<>();
        for (Scenario.Setup setup : scenario.setups()) {
            if (games.isEmpty()
                    || setup.onDie().isPresent()
                    || setup.onLowerRoll().isPresent()) {
                games.add(Referee.step(
                                Deployment.empty(box, scenario, setup),
                                new Input.PickSetup(setup.name()),
                                InputOptions.PLAIN)
                        .game());
            }
        }
        return new ScenarioFigures(box, games);
    }

    /** The ids of those that have no stand-in left. */
    public static List<String> exact(YamlBox box) {
        // Every scenario turns, so most players need not wait for all of them to be read.
        boolean possible =
                Lists.none(box.figureTable(Charts.of(TurningChart.class).name()).rows(""), FigureTable.Row::hasStandIn);
        return possible ? Lists.filter(box.scenarioIds(), id -> isExact(box, id)) : List.of();
    }

    private static boolean isExact(YamlBox box, String id) {
        try {
            return of(box, id).left().isEmpty();
        } catch (Refusal | BadFile unplayable) {
            return false;
        }
    }

    Set<Rule> rules() {
        return rules;
    }

    /** The cards first, and then the charts. */
    public List<RowName> left() {
        return left(box, Lists.join(List.copyOf(cards), Lists.map(Charts.ALL, ChartType::name)), rules);
    }

    /** The rows of these cards and charts that have a stand-in which these rules can read. */
    static List<RowName> left(YamlBox box, List<String> owners, Set<Rule> rules) {
        List<RowName> left = new ArrayList<>();
        for (String owner : owners) {
            FigureTable table = box.figureTable(owner);
            for (FigureTable.Row row : table.rows("")) {
                if (Lists.any(row.cells(), cell -> cell.standIn() && Sections.isUsed(table, cell.path(), rules))) {
                    left.add(new RowName(owner, row.path()));
                }
            }
        }
        return left;
    }
}
