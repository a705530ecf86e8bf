package airsup.view.picture;

import airsup.game.Lists;
import airsup.view.map.Extent;
import airsup.view.map.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jsoup.nodes.Element;

/** Sets each label near its counter, where it hides the least, with a line between them. */
final class Labels {
    private static final double NAME = 16;
    private static final double DETAIL = 13;

    private final Extent window;
    private final double zoom;
    private final double radius;
    private final List<Label> labels = new ArrayList<>();
    private final List<Point> tracks = new ArrayList<>();
    private final List<Extent> taken = new ArrayList<>();

    private record Label(Point counter, String colour, String name, String detail) {}

    /** The window is in hexes, and the radius is a counter's. */
    Labels(Extent window, double zoom, double radius) {
        this.window = Extent.of(List.of(
                Ground.scaled(new Point(window.left(), window.top())),
                Ground.scaled(new Point(window.right(), window.bottom()))));
        this.zoom = zoom;
        this.radius = radius;
    }

    /** So far from the origin, so many degrees clockwise from the right. */
    static Point around(double degrees, double distance) {
        return new Point(distance * Math.cos(Math.toRadians(degrees)), distance * Math.sin(Math.toRadians(degrees)));
    }

    void add(Point counter, String colour, String name, String detail) {
        labels.add(new Label(counter, colour, name, detail));
        reserve(counter, radius);
    }

    void reserve(Point centre, double reach) {
        taken.add(Extent.of(List.of(centre)).grown(reach, reach));
    }

    void avoid(List<Point> track) {
        tracks.addAll(track);
    }

    void draw(Element parent) {
        Element lines = Svg.add(parent, "g");
        for (Label label : labels) {
            double width = 16 + Math.max(Svg.width(label.name, NAME), Svg.width(label.detail, DETAIL));
            double height = label.detail.isEmpty() ? 26 : 42;
            Extent box = bestPlace(label.counter, width * zoom, height * zoom);
            taken.add(box.grown(3 * zoom, 3 * zoom));
            Point near = nearest(box, label.counter);
            Point rim = label.counter.toward(near, Math.min(1, 0.9 * radius / label.counter.distance(near)));
            Svg.path(lines, Svg.through(List.of(rim, near)), Svg.NONE, label.colour, 1.2 * zoom);
            Element tag = Svg.set(Svg.at(parent, box.centre(), zoom), "text-anchor", "middle");
            Element card = Svg.box(tag, -width / 2, -height / 2, width, height, Svg.WHITE);
            Svg.set(card, "rx", 6, "stroke", label.colour, "stroke-opacity", 0.55);
            Svg.text(
                    tag,
                    0,
                    19 - height / 2,
                    label.name,
                    "font-size",
                    NAME,
                    "font-weight",
                    "bold",
                    "fill",
                    label.colour);
            Svg.text(tag, 0, 14, label.detail, "font-size", DETAIL, "fill", Svg.INK);
        }
    }

    private Extent bestPlace(Point counter, double width, double height) {
        List<Extent> places = places(counter, width, height);
        List<Double> costs = Lists.map(places, place -> cost(counter, place));
        return places.get(costs.indexOf(Collections.min(costs)));
    }

    private List<Extent> places(Point counter, double width, double height) {
        List<Extent> places = new ArrayList<>();
        for (int ring = 0; ring < 5; ring++) {
            for (int degrees = 0; degrees < 360; degrees += 30) {
                Point way = around(degrees, 1);
                double gap = radius + (12 + 34 * ring) * zoom;
                Point centre = counter.plus(way.x() * (gap + width / 2), way.y() * (gap + height / 2));
                places.add(Extent.of(List.of(centre)).grown(width / 2, height / 2));
            }
        }
        return places;
    }

    private double cost(Point counter, Extent place) {
        return (window.and(place).equals(window) ? 0 : 2000)
                + 1000.0 * Lists.count(taken, place::overlaps)
                + 45.0 * Lists.count(tracks, place.grown(12, 12)::holds)
                + counter.distance(place.centre()) / zoom / 4
                + counter.distance(nearest(place, counter)) / zoom;
    }

    private static Point nearest(Extent box, Point point) {
        return new Point(
                Math.max(box.left(), Math.min(box.right(), point.x())),
                Math.max(box.top(), Math.min(box.bottom(), point.y())));
    }
}
