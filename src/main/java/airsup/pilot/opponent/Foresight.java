package airsup.pilot.opponent;

import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.pilot.route.Route;
import airsup.rules.flight.Flights;
import airsup.rules.flight.Speed;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Looks past the end of a flight: to the replies of enemies who have yet to fly, or else into the next game-turn. */
final class Foresight {
    /** How far an enemy is trusted to find his best move. */
    private static final double SHREWDNESS = 0.7;
    /** What the next game-turn counts for beside this one. */
    private static final double LATER = 0.8;

    /** A pilot who gets one good shot often gets a second. */
    private static final double SECOND_SHOT = 1.4;

    /** The share of an aircraft that it risks by flying first, beyond the shots that a short search finds. */
    private static final double FLYING_FIRST = 0.08;

    private static final int MOST_REPLIES = 2;

    private final Picture picture;
    private final Game game;
    private final int width;
    private final Ammunition ammunition;
    private final List<Reply> replies = new ArrayList<>();
    private final Optional<Reply> nextTurn;

    /** What an enemy could do from where he stands in this game. */
    private record Reply(Picture.Fighter foe, Game game, Envelope envelope) {}

    Foresight(Picture picture, int width) {
        this.picture = picture;
        this.game = picture.game;
        this.width = width;
        this.ammunition = new Ammunition(picture);
        for (Picture.Fighter foe : picture.foes) {
            if (!foe.aircraft().hasFlown() && isNear(foe, 2) && replies.size() < MOST_REPLIES) {
                replies.add(reply(foe, game, picture.me.expected(), 3 * width));
            }
        }
        this.nextTurn = picture.foes.stream()
                .findFirst()
                .filter(foe -> foe.aircraft().hasFlown() && isNear(foe, 3) && picture.turnsLeft > 0)
                .map(foe -> reply(foe, game.with(carriedOver(foe.aircraft())), picture.me.expected(), 3 * width));
    }

    private static Reply reply(Picture.Fighter foe, Game game, Stance target, int width) {
        return new Reply(foe, game, new Envelope(game, game.aircraft(foe.name()), target, width));
    }

    /** The same enemy, once he has seen where the flight ends. */
    private Reply aimedAt(Stance mine, Reply general) {
        return general.envelope.isByChance() ? general : reply(general.foe, general.game, mine, width);
    }

    /** Within so many flights of each other. */
    private boolean isNear(Picture.Fighter foe, int flights) {
        Aircraft me = picture.me.aircraft();
        int speed = me.speed().atLeast(foe.aircraft().speed()).ceil();
        return me.pose().rangeTo(foe.aircraft().pose()) <= flights * speed + 2;
    }

    private Aircraft carriedOver(Aircraft flown) {
        return Flights.carryOver(game, flown, Speed.next(game, flown));
    }

    /** How much better the flight is than it looks at a glance, by searches that were made once for all flights. */
    double roughly(Route flight) {
        Stance mine = Stance.of(game, flight.aircraft());
        double correction = 0;
        for (Reply reply : replies) {
            correction += afterReply(mine, reply) - picture.against(mine, reply.foe, reply.foe.expected());
        }
        return correction - nextTurn.map(reply -> dangerNextTurn(mine, reply)).orElse(0.0);
    }

    /** What to add to that, by searches that are made for this flight alone. */
    double closely(Route flight) {
        Stance mine = Stance.of(game, flight.aircraft());
        double correction = 0;
        for (Reply reply : replies) {
            correction += Math.min(0, afterReply(mine, aimedAt(mine, reply)) - afterReply(mine, reply));
        }
        if (nextTurn.isPresent()) {
            Reply reply = nextTurn.get();
            Picture.Fighter foe = reply.foe;
            double prospect = picture.against(mine, foe, foe.expected()) - picture.launches(mine, foe, foe.expected());
            correction += dangerNextTurn(mine, reply) + LATER * (inNextTurn(mine, reply) - prospect / 2);
        }
        return correction;
    }

    private double dangerNextTurn(Stance mine, Reply reply) {
        return LATER * (1 - chanceOfFlyingFirst(mine, reply.foe)) * danger(reply, mine);
    }

    private double afterReply(Stance mine, Reply reply) {
        return likely(reply.envelope, his -> picture.against(mine, reply.foe, his)) - danger(reply, mine);
    }

    private double danger(Reply reply, Stance mine) {
        return reply.envelope
                .bestShot(mine)
                .map(shot -> SECOND_SHOT * picture.harm(shot, picture.me))
                .orElse(0.0);
    }

    private double chance(Envelope own, Picture.Fighter foe, Stance his) {
        return own.bestShot(his)
                .map(shot -> SECOND_SHOT * ammunition.bestProfit(picture.harm(shot, foe), shot.percent()))
                .orElse(0.0);
    }

    private static double likely(Envelope envelope, ToDoubleFunction<Stance> value) {
        DoubleSummaryStatistics values =
                envelope.ends().stream().mapToDouble(value).summaryStatistics();
        double shrewd = envelope.isByChance() ? 0 : SHREWDNESS;
        return shrewd * values.getMin() + (1 - shrewd) * values.getAverage();
    }

    /** Whoever flies first may fire at the other where he stands, and is fired at where he ends. */
    private double inNextTurn(Stance mine, Reply general) {
        Picture.Fighter foe = general.foe;
        Aircraft then = carriedOver(mine.aircraft());
        double first = chanceOfFlyingFirst(mine, foe);
        Stance quarry = first > 0 ? foe.expected() : Stance.ahead(game, general.game.aircraft(foe.name()));
        Envelope own = new Envelope(game.with(then), then, quarry, general.envelope.isByChance() ? 2 * width : width);
        double value = 0;
        if (first > 0) {
            double escape = best(own, end -> afterReply(end, general)) - FLYING_FIRST * picture.me.worth();
            value += first * (chance(own, foe, foe.expected()) + escape);
        }
        if (first < 1) {
            Reply aimed = aimedAt(mine, general);
            double answer = likely(
                    aimed.envelope, his -> chance(own, foe, his) + best(own, end -> picture.against(end, foe, his)));
            value += (1 - first) * (answer - Math.max(danger(aimed, mine), danger(general, mine)));
        }
        return value;
    }

    private static double best(Envelope own, ToDoubleFunction<Stance> value) {
        return own.ends().stream()
                .mapToDouble(end -> value.applyAsDouble(end) + end.fitness() / 2)
                .max()
                .orElseThrow();
    }

    private double chanceOfFlyingFirst(Stance mine, Picture.Fighter foe) {
        Predicate<Aircraft> leads = aircraft -> aircraft.isScripted()
                || game.setup().first().filter(aircraft.identity()::answersTo).isPresent();
        if (leads.test(foe.aircraft()) || leads.test(mine.aircraft())) {
            return leads.test(foe.aircraft()) ? 0 : 1;
        }
        boolean over = Sightline.of(mine, foe.expected()).isAdvantage();
        boolean under = Sightline.of(foe.expected(), mine).isAdvantage();
        return over == under || !game.uses(Rule.ORDER_OF_FLIGHT) ? 0.5 : over ? 0 : 1;
    }
}
