package airsup.table.miniatures;

import airsup.cards.Names;
import airsup.dice.Rule;
import airsup.files.Headings;
import airsup.files.Journal;
import airsup.files.RaidSchema;
import airsup.game.Words;
import airsup.miniatures.Objection;
import airsup.miniatures.strike.AntiAircraft;
import airsup.miniatures.strike.Approach;
import airsup.miniatures.strike.AttackSpeed;
import airsup.miniatures.strike.Attacks;
import airsup.miniatures.strike.BombPattern;
import airsup.miniatures.strike.Firer;
import airsup.miniatures.strike.Impact;
import airsup.miniatures.strike.Level;
import airsup.miniatures.strike.Plane;
import airsup.miniatures.strike.Raid;
import airsup.miniatures.strike.Size;
import airsup.miniatures.strike.Target;
import airsup.view.RaidView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** {@code strike}: planes kept from turn to turn, and attacks by them or by a plane that is only described. */
final class StrikeCommands implements Aid<Raid> {
    private static final String ANY_PLANE = "the plane";
    private static final String PLANE = "[PLANE]";
    private static final int MOST = 99;

    /** The plane in an attack, and the raid once that plane's flight is fixed for the turn. */
    private record Pass(Raid raid, Optional<Plane> plane, Approach approach) {
        String name() {
            return plane.map(Plane::name).orElse(ANY_PLANE);
        }

        Raid released() {
            return plane.map(kept -> raid.replacing(kept.release(raid.turn()))).orElse(raid);
        }
    }

    @Override
    public String name() {
        return "strike";
    }

    @Override
    public Raid fresh() {
        return Raid.NEW;
    }

    @Override
    public Journal.Schema<Raid> schema() {
        return new RaidSchema();
    }

    @Override
    public List<String> status(Raid raid) {
        return RaidView.status(raid);
    }

    @Override
    public List<Verb<Raid>> verbs() {
        return List.of(
                Verb.of(
                        "plane",
                        "NAME",
                        "Add a plane, as it is before it flies this turn.",
                        this::add,
                        Option.ALTITUDE,
                        Option.SPEED),
                Verb.of(
                        "fly",
                        PLANE,
                        "Plot this turn's flight. What is not given stays as it was.",
                        this::fly,
                        Option.ALTITUDE,
                        Option.SPEED),
                Verb.of("dive", PLANE, "Plot a dive, from high altitude and back.", this::dive),
                Verb.of(
                        "strafe",
                        PLANE,
                        "Strafe the targets in the impact zone.",
                        this::strafe,
                        Option.APPROACH,
                        Option.SPEED,
                        Option.TARGET),
                Verb.of(
                        "bomb",
                        PLANE,
                        "Roll drift, and then for each target in the impact zone.",
                        this::bomb,
                        Option.APPROACH,
                        Option.SIZE,
                        Option.WEIGHT,
                        Option.PATTERN,
                        Option.BOMBS,
                        Option.TARGET),
                Verb.of(
                        "rockets",
                        PLANE,
                        "Fire rockets.",
                        this::rockets,
                        Option.APPROACH,
                        Option.SIZE,
                        Option.WEIGHT,
                        Option.TARGET),
                Verb.of(
                        "damage",
                        "",
                        "Roll for the targets of bombs or rockets that named none.",
                        this::damage,
                        Option.TARGET),
                Verb.of(
                        "aa",
                        PLANE,
                        "Fire at a plane from the ground.",
                        this::antiAircraft,
                        Option.WEAPON,
                        Option.RANGE,
                        Option.BARRELS,
                        Option.IN_ZONE,
                        Option.AA_UNIT,
                        Option.GROUND_UNIT,
                        Option.APPROACH),
                Verb.of("remove", PLANE, "Take off a plane that is lost or has left.", this::remove),
                Verb.of("next", "", "Begin the next turn.", (call, raid) -> shown(call, raid.nextTurn())));
    }

    private Raid shown(Call call, Raid raid) {
        call.page().all(status(raid));
        return raid;
    }

    private Raid add(Call call, Raid raid) {
        String name = call.given()
                .newName("plane", raid.planes().stream().map(Plane::name).toList());
        Level level = level(call).orElseThrow(() -> Arguments.missing(Option.ALTITUDE));
        return shown(call, raid.adding(Plane.entering(name, level, speed(call).orElse(AttackSpeed.SLOW))));
    }

    private Raid remove(Call call, Raid raid) {
        return shown(call, raid.removing(plane(call, raid)));
    }

    private Raid fly(Call call, Raid raid) {
        Plane plane = plane(call, raid);
        return raid.replacing(plane.fly(
                call.working(),
                raid.turn(),
                level(call).orElse(plane.level()),
                speed(call).orElse(plane.cruise())));
    }

    private Raid dive(Call call, Raid raid) {
        return raid.replacing(plane(call, raid).fly(call.working(), raid.turn(), Level.HIGH, AttackSpeed.DIVE));
    }

    private Raid strafe(Call call, Raid raid) {
        Pass pass = pass(call, raid);
        AttackSpeed speed = pass.plane()
                .map(plane -> plane.speed(raid.turn()))
                .or(() -> speed(call))
                .orElseGet(() -> switch (pass.approach()) {
                    case DIVE -> AttackSpeed.DIVE;
                    case NOE -> AttackSpeed.SLOW;
                    case LOW -> throw new Objection("Say whether the plane is --speed slow or --speed fast.");
                });
        if (pass.approach() == Approach.DIVE && speed != AttackSpeed.DIVE) {
            throw new Objection(Rule.STRIKE_SPEEDS, "A diving plane is neither slow nor fast");
        }
        Plane.requireSpeed(pass.approach().level(), speed);
        Attacks.strafe(call.working(), pass.name(), speed, targets(call));
        return pass.raid();
    }

    private Raid bomb(Call call, Raid raid) {
        Pass pass = pass(call, raid);
        Raid released = pass.released();
        call.given().refuseBoth(Option.PATTERN, Option.BOMBS);
        BombPattern pattern = call.given()
                .choice(Option.PATTERN, BombPattern.values())
                .or(() -> call.given().number(Option.BOMBS, 1, MOST).map(BombPattern::ofBombs))
                .orElseThrow(() -> Arguments.missing(Option.PATTERN));
        return landed(call, released, Attacks.bomb(call.working(), pass.name(), pass.approach(), size(call), pattern));
    }

    /** The approach changes nothing for rockets, so a plane that is only described need not give one. */
    private Raid rockets(Call call, Raid raid) {
        if (isUndescribed(call, raid)) {
            return landed(call, raid, Attacks.rockets(call.working(), ANY_PLANE, size(call)));
        }
        Pass pass = pass(call, raid);
        return landed(call, pass.released(), Attacks.rockets(call.working(), pass.name(), size(call)));
    }

    /** Until the drift is known, the players may not know what is in the zone. */
    private Raid landed(Call call, Raid raid, Impact impact) {
        if (!call.given().has(Option.TARGET)) {
            call.page().line("For what lies in the zone: strike damage --target inf-open,ac1-3");
            return raid.withImpact(Optional.of(impact));
        }
        Attacks.damage(call.working(), impact, targets(call));
        return raid.withImpact(Optional.empty());
    }

    private Raid damage(Call call, Raid raid) {
        Impact impact = raid.impact()
                .orElseThrow(
                        () -> new Objection(Rule.STRIKE_BOMBING, "No bombs or rockets are waiting for their targets"));
        if (!call.given().has(Option.TARGET)) {
            throw Arguments.missing(Option.TARGET);
        }
        return landed(call, raid, impact);
    }

    private Raid antiAircraft(Call call, Raid raid) {
        Arguments given = call.given();
        given.refuseBoth(Option.AA_UNIT, Option.GROUND_UNIT);
        Firer firer = given.choice(Option.WEAPON, Firer.values()).orElseThrow(() -> Arguments.missing(Option.WEAPON));
        if (!given.has(Option.RANGE) && !given.has(Option.IN_ZONE)) {
            throw Arguments.missing(Option.RANGE);
        }
        AntiAircraft fire = new AntiAircraft(
                firer,
                given.measure(Option.RANGE, "yds?|yards"),
                given.number(Option.BARRELS, 1, MOST).orElse(1) > 1,
                given.has(Option.AA_UNIT) || (firer != Firer.INFANTRY && !given.has(Option.GROUND_UNIT)),
                given.has(Option.IN_ZONE));
        if (isUndescribed(call, raid)) {
            fire.fireAt(call.working(), ANY_PLANE, false);
            return raid;
        }
        Pass pass = pass(call, raid);
        fire.fireAt(call.working(), pass.name(), pass.approach() == Approach.DIVE);
        return pass.raid();
    }

    private static boolean isUndescribed(Call call, Raid raid) {
        return raid.planes().isEmpty()
                && call.given().first().isEmpty()
                && !call.given().has(Option.APPROACH);
    }

    /** A plane that attacks or is fired at before it has flown holds its altitude and speed for the turn. */
    private static Pass pass(Call call, Raid raid) {
        Arguments given = call.given();
        if (isUndescribed(call, raid)) {
            throw Arguments.missing(Option.APPROACH);
        }
        if (given.first().isEmpty() && given.has(Option.APPROACH)) {
            boolean high = Names.same(given.text(Option.APPROACH).orElseThrow(), Level.HIGH.toString());
            return new Pass(
                    raid,
                    Optional.empty(),
                    high
                            ? Approach.of("The plane", Level.HIGH, AttackSpeed.SLOW)
                            : given.choice(Option.APPROACH, Approach.values()).orElseThrow());
        }
        Plane plane = plane(call, raid).withPlotted(raid.turn());
        if (given.has(Option.APPROACH) || given.has(Option.SPEED)) {
            throw new Objection(
                    "The altitude and speed of " + plane.name() + " are set by strike fly or strike dive, not here.");
        }
        return new Pass(raid.replacing(plane), Optional.of(plane), plane.approach(raid.turn()));
    }

    /** The name may be left out when there is only one. */
    private static Plane plane(Call call, Raid raid) {
        List<Plane> planes = raid.planes();
        if (planes.isEmpty()) {
            throw new Objection("There are no planes yet. Add one as in strike plane hog --altitude high.");
        }
        if (call.given().first().isEmpty() && planes.size() > 1) {
            throw new Objection("Name the plane: "
                    + Words.series(planes.stream().map(Plane::name).toList(), "or") + ".");
        }
        return call.given()
                .first()
                .map(name -> Arguments.named(planes, Plane::name, name, "plane"))
                .orElse(planes.get(0));
    }

    private static Optional<Level> level(Call call) {
        return call.given()
                        .text(Option.ALTITUDE)
                        .filter(text -> text.matches("\\d.*"))
                        .isPresent()
                ? call.given().measure(Option.ALTITUDE, "ft|feet").map(Level::atFeet)
                : call.given().choice(Option.ALTITUDE, Level.values());
    }

    private static Optional<AttackSpeed> speed(Call call) {
        return call.given().choice(Option.SPEED, AttackSpeed.values());
    }

    private static Size size(Call call) {
        call.given().refuseBoth(Option.SIZE, Option.WEIGHT);
        Option option = call.given().has(Option.WEIGHT) ? Option.WEIGHT : Option.SIZE;
        String text = call.given().text(option).orElseThrow(() -> Arguments.missing(Option.SIZE));
        return option == Option.WEIGHT || text.matches("\\d.*")
                ? Size.ofPounds(call.given().measure(option, "lbs?|pounds").orElseThrow())
                : Headings.among(List.of(Size.values()), text, option.toString());
    }

    private static List<Target> targets(Call call) {
        List<Target> targets = new ArrayList<>();
        for (String item : call.given().list(Option.TARGET)) {
            String kind = item.replaceFirst("(?i)^[1-9]\\d?x", "");
            int count = kind.equals(item) ? 1 : Integer.parseInt(item.substring(0, item.length() - kind.length() - 1));
            targets.addAll(Collections.nCopies(count, Headings.among(List.of(Target.values()), kind, "target")));
        }
        return targets;
    }
}
