package airsup.pilot.opponent;

/** The numbers in a pilot's judgement that {@code bin/selfplay tune} varies. Each has the value that is played with. */
public enum Weight {
    /** The share of an aircraft that it is worth to be behind it and pointing at it. */
    POSITION(0.3),
    /** The share of itself that it risks with an enemy there. */
    EXPOSURE(0.3),
    /** The share of an aircraft that it is worth to fly after it, at close range. */
    ADVANTAGE(0.15),
    /** Points for each hex nearer to the enemy. */
    CLOSING(0.12),
    /** Points for each hex nearer to cutting off an enemy who repeats himself. */
    INTERCEPT(0.4),
    /** Points for each 1 of speed. */
    SPEED(2.1),
    /** The same in a fight with missiles, where a climb out of one launch leaves it too slow to escape the next. */
    MISSILE_FIGHT_SPEED(4.5),
    /** Points for each level of altitude. */
    HEIGHT(0.33),
    /** What an ace counts a later gun shot for, beside one now, while it has time and the enemy is a pursuer. */
    GUN_CHANCE(0.7),
    /** The same for a shot from flying first, which leaves little choice of where to end before he answers. */
    FIRST_SHOT(0.35),
    /** How much more it then fears his guns and missiles. */
    PATIENT_CAUTION(1.6),
    /** What the enemy's best gun shot counts for. He often gets a second. */
    GUN_DANGER(2.5),
    /** What the harm that is expected of its missile counts for. */
    MISSILE_CHANCE(1),
    /** The same for the enemy's. */
    MISSILE_DANGER(2),
    /** What a missile is worth, in hits, for the decoys that it makes its target spend. */
    DECOYS_SPENT(0.15),
    /** The chance that one who flies second, near an enemy, finds a launch. */
    FOLLOW_UP(0.5),
    /** The share of an aircraft that a shot is expected to take if it is kept for later. */
    AMMUNITION(0.07),
    /** The least chance of a hit for which a missile is spent. */
    LAUNCH(0.15),
    /** The share of an aircraft that it is worth to be free to attack it while it cannot answer. */
    TEMPO(0.1),
    /** The chance that an enemy simply makes for his best shot, or points at it, whatever he lays himself open to. */
    DIRECT_REPLY(0.25),
    /** The same, once an ace has seen him do nothing else. */
    PURSUERS_REPLY(0.75),
    /** The weight of an enemy's best reply, against the average of his good ones. */
    BEST_REPLY(0.8),
    /** What the next game-turn counts for beside this one. */
    NEXT_TURN(0.8),
    /** How much more it values itself while it has done more damage than it has taken. */
    CAUTION(1.3),
    /** The share of its aircraft that an ace puts on turning a draw into a victory by points, in the last game-turn. */
    RESULT(0.2),
    /** What that counts for while there is time for a hit to undo it. */
    EARLY_RESULT(0.1),
    /** What the enemy's points count for beside its own. */
    POINTS_CONCEDED(0.5),
    /** How much sooner it attacks an enemy who threatens a friend. */
    COVER(1.65),
    /** The share of an enemy that it is worth to have him between itself and a friend. */
    BRACKET(0.04),
    /** Points for each clause that a player must read and walk the counter through. */
    CLAUSE(0.2);

    private final double usual;

    Weight(double usual) {
        this.usual = usual;
    }

    public double usual() {
        return usual;
    }
}
