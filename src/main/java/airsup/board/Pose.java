package airsup.board;

/** Rule 3: where a counter is, which way it faces and at what altitude level. */
public record Pose(Position position, Direction facing, int altitude) {

    public Band band() {
        return Band.of(altitude);
    }

    /** 3.B: a counter on a hexside must lie along it. */
    public boolean liesOnGrid() {
        return position.isHex()
                || (facing.followsHexsides() && position.plus(facing.unit()).isHex());
    }

    public Pose forward() {
        return at(position.plus(facing.step()));
    }

    public Pose climbed(int levels) {
        return new Pose(position, facing, altitude + levels);
    }

    /** 7.B: a counter on a hexside first shifts to the hex on the inside of the turn. */
    public Pose turned(Hand hand, int facings) {
        return new Pose(offHexside(hand), facing.turned(hand, facings), altitude);
    }

    /** 11.C, 14.F: spun on the spot, leaving a hexside only if it would no longer lie along it. */
    public Pose spun(Hand hand, int facings) {
        Pose inPlace = new Pose(position, facing.turned(hand, facings), altitude);
        return inPlace.liesOnGrid() ? inPlace : turned(hand, facings);
    }

    /** 14.B, 14.D: forward and to one side, without a change of facing. */
    public Pose slid(Hand hand) {
        return at(position.plus(
                facing.turned(hand, facing.followsHexsides() ? 1 : 2).step()));
    }

    /** 14.C: shifted to one side, then faced toward the other. */
    public Pose lagRolled(Hand hand) {
        Position shifted = position.isHex() ? slid(hand).position : offHexside(hand);
        return new Pose(shifted, facing.turned(hand.opposite(), 1), altitude);
    }

    public int hexesTo(Pose other) {
        return position.hexesTo(other.position);
    }

    public int levelsTo(Pose other) {
        return Math.abs(other.altitude - altitude);
    }

    /** Range as most rules count it: two full levels make a hex. */
    public int rangeTo(Pose other) {
        return hexesTo(other) + levelsTo(other) / 2;
    }

    /** In the same hex or hexside at the same level. */
    public boolean meets(Pose other) {
        return altitude == other.altitude && position.equals(other.position);
    }

    private Pose at(Position moved) {
        return new Pose(moved, facing, altitude);
    }

    private Position offHexside(Hand hand) {
        return position.isHex()
                ? position
                : position.plus(facing.turned(hand, 3).unit());
    }
}
