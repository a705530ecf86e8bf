package airsup.pilot.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.game.Lists;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The pilot's radar, radar missiles and chaff, in set positions. B-1 is nearer to the blue side than B-2 is. */
class RadarWorkTest {
    private static final String OPENING = """
            new blank sheets A / B / C
            rules off 13 20
            place B-1 F-4E side red at %s facing S alt 15 speed 5
            place B-2 F-4E side red at %s facing S alt 15 speed 5
            place A-1 MiG-31 side blue at C1020 facing N alt 15 speed 5 load 2,7:AA-10A 3,4,5,6:AA-9
            """;

    private static final String FAR = OPENING.formatted("A1005", "A1201");
    private static final String NEAR = OPENING.formatted("B1010", "B1205");
    private static final String ALL_FLY = "red: end\nblue: end\n";

    private static JsonObject last(String script) {
        List<JsonObject> answers = Run.script(script);
        assertThat(answers).allMatch(answer -> answer.get("ok").getAsBoolean());
        return Lists.last(answers).orElseThrow();
    }

    private static String advice(String script) {
        return last(script).getAsJsonArray("orders").get(0).getAsString();
    }

    /** A-1's, once the computer has closed the game-turn with every roll made. */
    private static List<String> locksAfter(String script) {
        JsonObject units = last(script + "dice 1 1 1 1\nauto A-1\nnext\n").getAsJsonObject("units");
        return Lists.map(units.getAsJsonObject("A-1").getAsJsonArray("locks").asList(), JsonElement::getAsString);
    }

    private static String lockedSince(String position, String target) {
        return position + "start\nset A-1 lock " + target + "\n" + ALL_FLY + "next\n" + ALL_FLY;
    }

    @Test
    void itLocksOnToTheNearestEnemy() {
        assertThat(locksAfter(FAR + "start\n" + ALL_FLY)).containsExactly("B-1");
    }

    @Test
    void itLeavesToAFriendTheEnemyThatHeIsLockedOnTo() {
        assertThat(locksAfter(FAR + """
                        place A-2 MiG-31 side blue at C1220 facing N alt 15 speed 5 load 3,4:AA-9
                        start
                        set A-2 lock B-1
                        """ + ALL_FLY)).containsExactly("B-2");
    }

    @Test
    void itHoldsTheLockOnThatAMissileNeeds() {
        assertThat(locksAfter(lockedSince(NEAR, "B-1") + "dice 1\nA-1: launch AA-10A at B-1\n"))
                .containsExactly("B-1");
    }

    @Test
    void itMovesOnOnceItsMissileHasGoneActive() {
        assertThat(locksAfter(lockedSince(NEAR, "B-1") + "dice 1 1\nA-1: launch 2 AA-9 at B-1\n"))
                .containsExactly("B-2");
    }

    @Test
    void fromAfarItLaunchesTheMissileThatWillFreeItsRadar() {
        assertThat(advice(lockedSince(FAR, "B-1") + "hint A-1\n")).contains("AA-9 at B-1");
    }

    @Test
    void itLaunchesAPairAtAnEnemyWhoseExitWouldLoseTheGame() {
        assertThat(advice("""
                        new S-3
                        rules off 13
                        set MIG31-1 lock F4-4
                        start
                        MIG31-1: end
                        next
                        MIG31-1: end
                        hint MIG31-1
                        """)).contains("launch 2 AA-9 at F4-4");
    }

    @Test
    void itKeepsItsChaffWhileNoMissileDependsOnTheLockOn() {
        JsonObject units = last(FAR + "start\nset A-1 lock B-1\nset B-1 chaff 7 flares 8\n" + ALL_FLY
                        + "auto red\nnext\n")
                .getAsJsonObject("units");
        assertThat(units.getAsJsonObject("B-1").get("chaff").getAsInt()).isEqualTo(7);
    }

    @Test
    void itSpendsItsChaffOnALockOnThatAPairDependsOn() {
        JsonObject units = last(lockedSince(FAR, "B-1") + """
                        set B-1 chaff 15 flares 0
                        dice 1 1
                        A-1: launch 2 AA-10A at B-1
                        auto red
                        next
                        """).getAsJsonObject("units");
        // Eight give the chart's best roll.
        assertThat(units.getAsJsonObject("B-1").get("chaff").getAsInt()).isEqualTo(7);
    }

    @Test
    void underRule22ItTakesAMissileThatIsIlluminatedForToBeRadarGuided() {
        JsonObject units = last(lockedSince(NEAR + "rules on 22\nview both\n", "B-1") + """
                        set B-1 chaff 6 flares 6
                        dice 1
                        A-1: launch AA-10A at B-1
                        auto red
                        next
                        A-1: end
                        """)
                .getAsJsonObject("units");
        assertThat(units.getAsJsonObject("B-1").get("chaff").getAsInt()).isLessThan(6);
        assertThat(units.getAsJsonObject("B-1").get("flares").getAsInt()).isEqualTo(6);
    }

    @Test
    void withNoDecoysToDropItStaysFreeToGuideAPairHome() {
        String exchange = lockedSince(NEAR + "rules off 21\nload B-1 8,9:AIM-7F\n", "B-1")
                        .replace("start\n", "start\nset B-1 lock A-1\n")
                + "dice 1\nB-1: launch AIM-7F at A-1\n%snext\nhint A-1\n";
        assertThat(advice(exchange.formatted("dice 1 1\nA-1: launch 2 AA-10A at B-1\n")))
                .endsWith("free");
        assertThat(advice(exchange.formatted(""))).endsWith("engage");
    }
}
