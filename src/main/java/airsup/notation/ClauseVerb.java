package airsup.notation;

import static airsup.notation.ClauseSyntax.clause;
import static airsup.notation.ClauseSyntax.standing;
import static airsup.notation.ClauseSyntax.word;

import airsup.cards.Letters;
import airsup.cards.Sweep;
import airsup.game.Lists;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.game.aircraft.RadarState;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import airsup.game.missile.Decoy;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Defines each clause: the words that begin it, how the rest is read, and how it is written. A constant is named by the
 * manual's words, and lists their synonyms.
 */
enum ClauseVerb {
    // Flying.
    FLY("forward", "straight"),
    TURN,
    CLIMB,
    CLIMB_ZOOM("zoom climb", "zoom"),
    CLIMB_VERTICAL("climb vert", "vertical climb"),
    CLIMB_SUSTAINED("climb sust", "sustained climb", "sustained"),
    DIVE,
    DIVE_STEEP("steep dive", "steep"),
    DIVE_VERTICAL("dive vert", "vertical dive"),
    DESCEND,
    BANK,
    FACE,
    ABORT,
    PREPARE("prep"),
    SLIDE,
    ROLL_LAG("lag roll", "lag"),
    ROLL_DISPLACEMENT("roll disp", "displacement roll", "displacement"),
    ROLL_VERTICAL("roll vert", "vertical roll"),
    ROLL_HALF("half roll", "half"),
    UNLOAD("unloaded", "unload dive", "unloaded dive"),
    SNAP("snap turn"),
    BRAKE("brakes", "speedbrake", "speedbrakes", "spbr"),
    AT,
    TO,
    SAME,
    FOLLOW,
    END("done"),
    LEVEL,
    CLIMBING,
    DIVING,
    POWER,
    WINGS,
    DISENGAGE,

    // Weapons and decoys.
    GUNS("gun", "fire", "shoot"),
    ROCKETS("rocket"),
    JETTISON("drop"),
    CHAFF,
    FLARES("flare"),
    DECOY,
    RETURN("return fire"),
    HOLD("hold fire"),
    TAIL,
    LAUNCH,
    ENGAGE("engaged"),
    FREE,
    REQUEST,

    // Sighting, radar and ECM.
    SEARCH,
    LOCK("lock-on", "lockon"),
    UNLOCK,
    LOOK,
    BREAK("break lock"),
    BORESIGHT,
    AUTOTRACK("auto-track"),
    ILLUMINATE,
    PROGRAM,
    JAM,
    JAM_NOISE,
    JAM_OFF;

    @SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
    private final List<String> synonyms;

    ClauseVerb(String... synonyms) {
        this.synonyms = List.of(synonyms);
    }

    /** The manual's words, then the synonyms. Where several in the language fit a line, the longest is taken. */
    List<String> spellings() {
        return Lists.join(List.of(name().toLowerCase(Locale.ROOT).replace('_', ' ')), synonyms);
    }

    /** It is made only when it is asked for, as a table of every reader and writer would slow the start. */
    ClauseSyntax<?> syntax(boolean missile) {
        return switch (this) {
            case FLY -> clause(Clause.Fly.class, FlightSyntax::fly, fly -> "fly " + fly.hfps());
            case TURN ->
                clause(
                        Clause.TurnThrough.class,
                        in -> FlightSyntax.withVfps(in, FlightSyntax.turn(in, FlightSyntax.bank(in, missile)), missile),
                        turn -> "turn " + turn.hand() + " " + turn.rate() + FlightSyntax.angle(turn.facings()));
            case CLIMB -> FlightSyntax.altitude(in -> FlightSyntax.altitude(in, 1, Optional.empty()));
            case CLIMB_ZOOM -> FlightSyntax.altitude(in -> FlightSyntax.altitude(in, FlightType.ZOOM_CLIMB));
            case CLIMB_VERTICAL -> FlightSyntax.altitude(in -> FlightSyntax.altitude(in, FlightType.VERTICAL_CLIMB));
            case CLIMB_SUSTAINED ->
                clause(
                        Clause.SustainedClimb.class,
                        FlightSyntax::sustainedClimb,
                        climb -> "climb sustained" + word(climb.levels()));
            case DIVE -> FlightSyntax.altitude(in -> FlightSyntax.altitude(in, -1, Optional.empty()));
            case DIVE_STEEP -> FlightSyntax.altitude(in -> FlightSyntax.altitude(in, FlightType.STEEP_DIVE));
            case DIVE_VERTICAL -> FlightSyntax.altitude(in -> FlightSyntax.altitude(in, FlightType.VERTICAL_DIVE));
            case DESCEND -> clause(Clause.Descend.class, FlightSyntax::descend, descend -> "descend");
            case BANK ->
                clause(
                        Clause.Bank.class,
                        in -> FlightSyntax.bank(in, missile),
                        bank -> "bank " + bank.hand() + " " + bank.rate());
            case FACE ->
                clause(
                        Clause.Face.class,
                        in -> new Clause.Face(FlightSyntax.angle(in)),
                        face -> "face" + FlightSyntax.angle(face.facings()));
            case ABORT -> clause(Clause.Abort.class, in -> new Clause.Abort(), abort -> "abort");
            case PREPARE ->
                clause(
                        Clause.Prepare.class,
                        in -> new Clause.Prepare(in.atNumber() ? FlightSyntax.hfps(in) : 1),
                        prepare -> "prepare " + prepare.hfps());
            case SLIDE -> FlightSyntax.shift(Move.Kind.SLIDE);
            case ROLL_LAG -> FlightSyntax.shift(Move.Kind.LAG_ROLL);
            case ROLL_DISPLACEMENT -> FlightSyntax.shift(Move.Kind.DISPLACEMENT_ROLL);
            case ROLL_VERTICAL ->
                clause(
                        Clause.VerticalRoll.class,
                        in -> new Clause.VerticalRoll(in.facing()),
                        roll -> "roll vertical " + roll.facing());
            case ROLL_HALF -> clause(Clause.HalfRoll.class, in -> new Clause.HalfRoll(), roll -> "roll half");
            case UNLOAD ->
                clause(
                        Clause.Unload.class,
                        in -> new Clause.Unload(FlightSyntax.hfps(in)),
                        dive -> "unload " + dive.hfps());
            case SNAP ->
                clause(
                        Clause.SnapTurn.class,
                        in -> new Clause.SnapTurn(FlightSyntax.hand(in)),
                        snap -> "snap " + snap.hand());
            case BRAKE -> clause(Clause.Brake.class, FlightSyntax::brake, brake -> "brake" + word(brake.fps()));
            case AT ->
                clause(
                        Clause.At.class,
                        FlightSyntax::at,
                        at -> "at " + at.label() + word(at.facing()) + word(at.altitude()));
            case TO ->
                clause(
                        Clause.To.class,
                        in -> new Clause.To(FlightSyntax.at(in)),
                        to -> "to " + to.place().label() + word(to.place().facing())
                                + word(to.place().altitude()));
            case SAME -> clause(Clause.Same.class, in -> new Clause.Same(), same -> "same");
            case FOLLOW ->
                clause(
                        Clause.Follow.class,
                        in -> new Clause.Follow(in.take("the aircraft to follow")),
                        follow -> "follow " + follow.leader());
            case END -> clause(Clause.End.class, in -> new Clause.End(), end -> "end");
            case LEVEL -> FlightSyntax.declare(in -> FlightType.LEVEL);
            case CLIMBING -> FlightSyntax.declare(FlightSyntax::climb);
            case DIVING -> FlightSyntax.declare(FlightSyntax::dive);
            case POWER ->
                clause(
                        Clause.SetPower.class,
                        FlightSyntax::power,
                        set -> set.power().toString());
            case WINGS ->
                clause(
                        Clause.Wings.class,
                        in -> new Clause.Wings(in.oneOf(Sweep.values())),
                        wings -> "wings " + wings.sweep());
            case DISENGAGE -> clause(Choice.Disengage.class, in -> new Choice.Disengage(), leave -> "disengage");
            case GUNS ->
                clause(
                        Clause.Guns.class,
                        WeaponSyntax::guns,
                        guns -> "guns" + word(guns.target()) + WeaponSyntax.burst(guns.burst()));
            case ROCKETS ->
                clause(
                        Clause.Rockets.class,
                        WeaponSyntax::rockets,
                        rockets -> "rockets" + word(rockets.factors()) + word(rockets.target()));
            case JETTISON ->
                clause(
                        Clause.Jettison.class,
                        WeaponSyntax::jettison,
                        drop -> "jettison " + String.join(" ", drop.what()));
            case CHAFF, FLARES ->
                clause(
                        Clause.Dispense.class,
                        in -> WeaponSyntax.dispense(in, this == CHAFF ? Decoy.Kind.CHAFF : Decoy.Kind.FLARE),
                        drop -> (drop.kind() == Decoy.Kind.CHAFF ? "chaff " : "flares ") + drop.count());
            case DECOY ->
                clause(
                        Clause.KeepDecoys.class,
                        WeaponSyntax::keepDecoys,
                        keep -> "decoy " + keep.count() + " against " + keep.missile());
            case RETURN ->
                standing(
                        Choice.ReturnFire.class,
                        in -> new Choice.ReturnFire(WeaponSyntax.burst(in, false)),
                        fire -> "return" + WeaponSyntax.burst(fire.burst()));
            case HOLD -> standing(Choice.HoldFire.class, in -> new Choice.HoldFire(), hold -> "hold");
            case TAIL ->
                standing(Choice.Tail.class, in -> new Choice.Tail(in.target()), tail -> "tail" + word(tail.target()));
            case LAUNCH -> clause(Choice.Launch.class, WeaponSyntax::launch, WeaponSyntax::writeLaunch);
            case ENGAGE, FREE ->
                standing(
                        Choice.Engage.class,
                        in -> new Choice.Engage(this == ENGAGE),
                        engage -> engage.engaged() ? "engage" : "free");
            case REQUEST ->
                clause(
                        Choice.Request.class,
                        in -> new Choice.Request(in.take("a pod, such as SUU-23")),
                        request -> "request " + request.pod());
            case SEARCH ->
                standing(
                        Choice.Search.class,
                        SensorSyntax::search,
                        search -> "search" + (search.on() ? word(search.target()) : " off"));
            case LOCK ->
                standing(Choice.Lock.class, in -> new Choice.Lock(in.target()), lock -> "lock" + word(lock.target()));
            case UNLOCK ->
                clause(
                        Choice.Unlock.class,
                        in -> new Choice.Unlock(in.target()),
                        unlock -> "unlock" + word(unlock.target()));
            case LOOK -> standing(Choice.Look.class, SensorSyntax::look, SensorSyntax::writeLook);
            case BREAK ->
                standing(Choice.BreakLock.class, SensorSyntax::breakLock, drop -> "break chaff " + drop.chaff());
            case BORESIGHT, AUTOTRACK ->
                standing(
                        Choice.RadarMode.class,
                        in -> new Choice.RadarMode(RadarState.Mode.valueOf(name())),
                        mode -> mode.mode().toString());
            case ILLUMINATE ->
                clause(
                        Choice.Illuminate.class,
                        SensorSyntax::illuminate,
                        light -> "illuminate" + (light.on() ? word(light.target()) : " off"));
            case PROGRAM -> standing(Choice.RunProgram.class, SensorSyntax::program, SensorSyntax::writeProgram);
            case JAM ->
                standing(
                        Choice.StandOff.class,
                        in -> new Choice.StandOff(in.take("noise, off, or an enemy")),
                        jam -> "jam " + jam.target());
            case JAM_NOISE, JAM_OFF ->
                standing(
                        Choice.Noise.class,
                        in -> new Choice.Noise(
                                this == JAM_NOISE, this == JAM_NOISE ? in.maybe(SensorSyntax::arc) : Optional.empty()),
                        noise -> noise.on() ? "jam noise" + word(noise.middle()) : "jam off");
        };
    }

    /** The clause that a word makes with no verb: a power setting, or an FP in the rulebook's letters. */
    static Optional<Clause> withoutVerb(String word) {
        return Vocabulary.power(word)
                .<Clause>map(Clause.SetPower::new)
                .or(() -> Letters.parse(word).map(Clause.Lettered::new));
    }
}
