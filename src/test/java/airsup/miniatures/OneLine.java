package airsup.miniatures;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import com.google.gson.JsonObject;
import java.util.List;

/** A line of an aid, answered as a script would answer it. */
final class OneLine {
    private OneLine() {}

    /** The answer to the last of these lines. */
    static JsonObject answer(String lines) {
        List<JsonObject> answers = Run.script(lines);
        return answers.get(answers.size() - 1);
    }

    static int number(JsonObject answer, String object, String key) {
        assertThat(answer.has(object)).as("%s", answer).isTrue();
        return answer.getAsJsonObject(object).get(key).getAsInt();
    }

    static JsonObject roll(JsonObject answer, int index) {
        return answer.getAsJsonArray("rolls").get(index).getAsJsonObject();
    }
}
