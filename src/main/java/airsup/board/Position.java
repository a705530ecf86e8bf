package airsup.board;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hex or a hexside. Hex centres and hexside midpoints form one triangular lattice of half-hex spacing; these are its
 * axial coordinates, with q growing to the right and r down the first sheet.
 */
public record Position(int q, int r) {
    public static final Position ORIGIN = new Position(0, 0);

    public boolean isHex() {
        return (q & 1) == 0 && (r & 1) == 0;
    }

    public Position plus(Position step) {
        return new Position(q + step.q, r + step.r);
    }

    public Position minus(Position step) {
        return new Position(q - step.q, r - step.r);
    }

    public Position times(int factor) {
        return new Position(q * factor, r * factor);
    }

    /** Turned clockwise about the origin by this many sixths of a circle. */
    Position rotated(int sixths) {
        Position turned = this;
        for (int i = Math.floorMod(sixths, 6); i > 0; i--) {
            turned = new Position(-turned.r, turned.q + turned.r);
        }
        return turned;
    }

    public int halfHexesTo(Position other) {
        int dq = other.q - q;
        int dr = other.r - r;
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    }

    /** Horizontal range. A hex and its own hexsides are at range 0. */
    public int hexesTo(Position other) {
        return halfHexesTo(other) / 2;
    }

    /** Positive when the other vector points to the right of this one, and zero when they are parallel. */
    public long cross(Position other) {
        return (long) q * other.r - (long) r * other.q;
    }

    /** Twice the scalar product, which keeps it whole. */
    public long dot(Position other) {
        return 2L * q * other.q + 2L * r * other.r + (long) q * other.r + (long) r * other.q;
    }

    /** The two hexes that meet at this hexside, from left to right or else from top to bottom. */
    List<Position> hexesBeside() {
        Position across = (q & 1) == 0 ? new Position(0, 1) : new Position(1, -(r & 1));
        return List.of(minus(across), plus(across));
    }

    // Written out because the generated pair takes tens of milliseconds to link on first use.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && q == that.q && r == that.r;
    }

    @Override
    public int hashCode() {
        return q * 8191 + r;
    }
}
