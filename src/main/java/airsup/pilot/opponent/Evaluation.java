package airsup.pilot.opponent;

import airsup.cards.Power;
import airsup.cards.Severity;
import airsup.cards.Store;
import airsup.dice.Figure;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Damage;
import airsup.game.scenario.Range;
import airsup.game.scenario.Scenario;
import airsup.pilot.model.EndState;
import airsup.pilot.model.FlightTree;
import airsup.pilot.model.PlaneVector;
import airsup.pilot.model.Sightline;
import airsup.rules.damage.Hit;
import airsup.rules.flight.Throttle;
import airsup.rules.guns.GunSolution;
import airsup.rules.missiles.Missiles;
import airsup.rules.scenario.Conditions;
import airsup.rules.scenario.Endings;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The evaluation function: what a position is worth to one pilot, from what its side knows. All values are in victory
 * points.
 */
final class Evaluation {
    /** An aircraft that is shot down also stops fighting, which its own points leave out. */
    private static final double KILL_PREMIUM = 1.3;

    /** With fewer game-turns left than this it grows impatient, unless it is ahead. */
    private static final int PATIENT_TURNS = 6;

    /** In the last game-turn of a level game, what it counts itself for, and a single point. */
    private static final double LAST_CAUTION = 0.5;

    private static final double LAST_POINT = 8;

    /** What it counts itself for in the last game-turn of a game that it is losing. */
    private static final double LOST_CAUTION = 0.2;

    private static final int AFTERBURNER_RANGE = 25;
    private static final int WINGMAN_RANGE = 12;
    private static final int MOST_FOES = 4;

    final Game game;
    final Skill skill;
    final Combatant me;
    final Targets targets;

    /** The enemies that matter most. The first is the one that it has chosen to fight. */
    final List<Combatant> foes;

    final List<Aircraft> friends;
    final Optional<Objective> objective;
    final int turnsLeft;
    final Ammunition ammunition;

    /** From 0 to 1: how much it cares to attack. */
    final double aggression;

    private final ToDoubleFunction<Weight> weights;

    /** Only an ace plays for the score, and only at the end: sooner, a hit counts for more than any points. */
    private final Optional<Standing> standing;

    /** Where a friend who is near the chosen enemy will end the game-turn. */
    private final Optional<EndState> wingman;

    private @Nullable List<Duel> duels;

    Evaluation(Game game, Aircraft aircraft, Skill skill, ToDoubleFunction<Weight> weights) {
        this.game = game;
        this.skill = skill;
        this.weights = weights;
        this.turnsLeft = Endings.length(game).orElse(Range.OPEN_END) - game.turn();
        this.friends = Lists.filter(
                game.inPlay(), one -> !one.isEnemyOf(aircraft) && !one.name().equals(aircraft.name()));
        this.standing =
                skill == Skill.ACE && turnsLeft < PATIENT_TURNS ? Standing.of(game, aircraft.side()) : Optional.empty();
        Optional<Objective> scoring = Objective.of(game, aircraft);
        this.me = Combatant.of(
                game,
                aircraft,
                Throttle.best(game, aircraft),
                caution(aircraft.side())
                        * (worth(aircraft) + scoring.map(Objective::stake).orElse(0.0)));
        this.targets = new Targets(game, me, skill == Skill.NOVICE ? List.of() : friends, weight(Weight.COVER));
        this.foes = targets.best(MOST_FOES);
        boolean fights = me.weapons().any() && !foes.isEmpty();
        this.objective = scoring.filter(candidate -> !fights
                        || aircraft.load().count(Store.Kind.BOMBS) > 0
                        || candidate.stake() >= worth(aircraft) / 3)
                .or(() -> me.weapons().any() ? Optional.empty() : Objective.retreat(game, aircraft));
        this.aggression = !fights || isShortOfFuel() ? 0 : objective.isPresent() ? 0.3 : 1;
        this.ammunition = new Ammunition(this);
        this.wingman = foes.stream()
                .limit(1)
                .flatMap(foe -> friends.stream()
                        .filter(friend -> friend.pose().rangeTo(foe.aircraft().pose()) <= WINGMAN_RANGE))
                .findFirst()
                .map(friend -> EndState.ahead(game, friend));
    }

    /** One for each of its foes. Only a flight needs them. */
    List<Duel> duels() {
        if (duels == null) {
            duels = IntStream.range(0, foes.size())
                    .mapToObj(i -> new Duel(this, foes.get(i), i == 0))
                    .toList();
        }
        return duels;
    }

    double weight(Weight weight) {
        return weights.applyAsDouble(weight);
    }

    /** It takes fewer risks while its side would win as things stand, and otherwise more as the time runs out. */
    private double caution(String side) {
        if (!game.setup().outcomes().isEmpty()) {
            return wouldWin(game, side) ? 2 : 1;
        }
        double lead = standing.isPresent() ? standing.get().result() : lead(side);
        // One who keeps the score has points to play for in a level game, and little to lose in a lost one.
        double last = standing.isEmpty() ? LAST_CAUTION : lead == 0 ? 1 : LOST_CAUTION;
        double calm = last + (1 - last) * patience();
        return lead > 0 ? weight(Weight.CAUTION) : calm / (lead < 0 ? weight(Weight.CAUTION) : 1);
    }

    /** In points for damage. */
    private double lead(String side) {
        return game.aircraft().stream()
                .mapToDouble(one -> (one.side().equals(side) ? -1 : 1)
                        * points(one, one.damage().severity()))
                .sum();
    }

    /** 1 while there is time to wait for a better chance, and 0 in the last game-turn. */
    double patience() {
        return Math.min(1, turnsLeft / (double) PATIENT_TURNS);
    }

    boolean keepsScore() {
        return standing.isPresent();
    }

    /** What a single point for this one counts for: in a close game it may decide it, above all near the end. */
    double pointValue(Combatant scorer) {
        if (standing.isEmpty()) {
            return lead(me.aircraft().side()) == 0 ? LAST_POINT - (LAST_POINT - 1) * patience() : 1;
        }
        boolean own = !scorer.aircraft().isEnemyOf(me.aircraft());
        Standing scorers = own ? standing.get() : standing.get().reversed();
        // While the other side has time to score, a point also guards against that.
        double swing = Math.max(scorers.swing(), patience() * scorers.reversed().swing() / 2);
        double stake =
                weight(Weight.RESULT) * worth(me.aircraft()) * (1 - patience() * (1 - weight(Weight.EARLY_RESULT)));
        return 1 + swing * stake * (own ? 1 : weight(Weight.POINTS_CONCEDED));
    }

    /** By the scenario's outcomes, if the game ended now and no die went against the side. */
    static boolean wouldWin(Game game, String side) {
        return Lists.first(
                        game.setup().outcomes(),
                        outcome -> new Conditions(game).hold(outcome.condition(), Optional.empty()))
                .flatMap(Scenario.Outcome::winner)
                .equals(Optional.of(side));
    }

    static double worth(Aircraft aircraft) {
        return KILL_PREMIUM * points(aircraft, Severity.KILLED);
    }

    private static double points(Aircraft aircraft, Severity damage) {
        return aircraft.card().victory().pointsFor(damage).map(Figure::value).orElse(0);
    }

    long missilesAfter(Combatant foe) {
        return skill == Skill.NOVICE ? 0 : Missiles.after(game, foe.name()).size();
    }

    boolean isFarFromAll(int range) {
        return Lists.all(
                foes, foe -> foe.aircraft().pose().rangeTo(me.aircraft().pose()) > range);
    }

    /** Whether it keeps off its afterburner until the fight is near. */
    boolean savesFuel() {
        return game.uses(Rule.FUEL) && isFarFromAll(AFTERBURNER_RANGE);
    }

    /** The chosen enemy's, and the nearest that counts for its objective. */
    List<Integer> altitudesSought() {
        int own = me.now().altitude();
        return Stream.concat(
                        duels().stream().limit(1).map(duel -> duel.expected().altitude()),
                        objective
                                .map(Objective::levels)
                                .map(levels -> Math.max(levels.from(), Math.min(levels.to(), own)))
                                .stream())
                .toList();
    }

    boolean isShortOfFuel() {
        Aircraft own = me.aircraft();
        int reserve =
                3 * own.card().fuel().burn().get(Power.AFTERBURNER).value().ceil();
        return game.uses(Rule.FUEL)
                && own.fuel()
                        .filter(fuel -> fuel.left().floor() <= fuel.bingo() + reserve)
                        .isPresent();
    }

    /** Whether it is unarmed, short of fuel or without enemies, and so has no reason to fight on. */
    boolean wantsToLeave() {
        return aggression == 0;
    }

    /** Of an unfinished flight that is likely to end so. */
    double roughValue(EndState mine) {
        return sum(mine, duel -> duel.roughValue(mine));
    }

    /** Of a flight that ends so, with no search. */
    double quickValue(EndState mine) {
        return sum(mine, duel -> duel.quickValue(mine));
    }

    /** After the replies of those who have yet to fly, and so many more game-turns against the chosen enemy. */
    double value(EndState mine, boolean mayLaunch, int turns) {
        FlightTree onward = new FlightTree(me.performance(), mine);
        return sum(mine, duel -> duel.value(onward, mayLaunch, duel.equals(duels().get(0)) ? turns : 0));
    }

    private double sum(EndState mine, ToDoubleFunction<Duel> against) {
        double value = duels().isEmpty() ? me.energy(mine, weight(Weight.SPEED), weight(Weight.HEIGHT)) : 0;
        if (skill == Skill.NOVICE) {
            value += pointing(mine);
        } else {
            for (Duel duel : duels()) {
                value += against.applyAsDouble(duel);
            }
            value += wingman.isPresent() ? bracket(mine, wingman.get()) : 0;
        }
        if (objective.isPresent()) {
            value -= valuePerHex(objective.get()) * (objective.get().distance(mine) - mine.speed());
        }
        return value;
    }

    /** All that a novice cares for: to point at the enemy, come closer and launch, with a little speed in hand. */
    private double pointing(EndState mine) {
        double value = energyInHand(me, mine);
        for (Duel duel : duels()) {
            EndState his = duel.foe.ahead();
            Sightline out = Sightline.of(mine, his);
            value += aggression * (duel.equals(duels().get(0)) ? 1 : 0.3) * aim(mine, out)
                    + duel.foe.worth() * duel.missiles().hits(mine, his, out);
        }
        return value;
    }

    static double energyInHand(Combatant pilot, EndState end) {
        return pilot.energy(end, 0.25, 0.04);
    }

    static double aim(EndState from, Sightline line) {
        return 10 * line.nose() + 0.12 * Matchup.pursuit(from, line);
    }

    /** An enemy between two attackers cannot turn to face one without showing his tail to the other. */
    private double bracket(EndState mine, EndState friend) {
        PlaneVector enemy = duels().get(0).expected().at();
        PlaneVector own = mine.at().minus(enemy);
        PlaneVector other = friend.at().minus(enemy);
        double apart = -own.dot(other) / Math.max(1, own.length() * other.length());
        return weight(Weight.BRACKET) * aggression * foes.get(0).worth() * apart;
    }

    /** What it is worth to be one hex nearer to the objective. */
    static double valuePerHex(Objective objective) {
        return Math.max(0.8, objective.stake() / 30);
    }

    /** What a gun attack can be expected to take off its target. */
    double harm(GunSolution shot, Combatant target) {
        return harm(game, shot.hit(), target) * shot.percent() / 100;
    }

    /** The same for a hit. */
    static double harm(Game game, Hit hit, Combatant target) {
        Aircraft victim = target.aircraft();
        Roll roll = hit.roll();
        double before = damageFraction(victim, victim.damage());
        double total = 0;
        for (int die = 1; die <= Roll.FACES; die++) {
            Severity result = hit.result(game.box(), roll.total(die)).value();
            total += damageFraction(victim, victim.damage().plus(result)) - before;
        }
        return target.worth() * total / Roll.FACES;
    }

    /** The part of a kill that this damage is worth. It is less than its points, as it must still be finished off. */
    static double damageFraction(Aircraft aircraft, Damage damage) {
        return damage.severity() == Severity.KILLED
                ? 1
                : 0.8 * points(aircraft, damage.severity()) / Math.max(1, points(aircraft, Severity.KILLED));
    }
}
