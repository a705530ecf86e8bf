package airsup.pilot.opponent;

import airsup.board.Direction;
import airsup.board.Position;
import java.util.List;
import java.util.stream.Stream;

/** A place or a heading on the table, in hexes. It serves judgement only: every ruling is made on the grid. */
record Arrow(double x, double y) {
    private static final List<Arrow> HEADINGS = Stream.of(Direction.values())
            .map(direction -> of(direction.step()))
            .map(step -> step.times(1 / step.length()))
            .toList();

    static Arrow of(Position position) {
        return new Arrow(position.q() * Math.sqrt(3) / 4, (position.r() + position.q() / 2.0) / 2);
    }

    static Arrow of(Direction direction) {
        return HEADINGS.get(direction.hour());
    }

    Arrow plus(Arrow other) {
        return new Arrow(x + other.x, y + other.y);
    }

    Arrow minus(Arrow other) {
        return new Arrow(x - other.x, y - other.y);
    }

    Arrow times(double factor) {
        return new Arrow(x * factor, y * factor);
    }

    double dot(Arrow other) {
        return x * other.x + y * other.y;
    }

    /** Positive when the other points to the right of this one. */
    double cross(Arrow other) {
        return x * other.y - y * other.x;
    }

    double length() {
        return Math.sqrt(dot(this));
    }
}
