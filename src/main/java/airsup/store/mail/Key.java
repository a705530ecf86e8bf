package airsup.store.mail;

import java.util.Locale;

/** What a row of a block, or of a record's {@code mail}, holds. docs/developers/mail-protocol.md describes each, and none may be renamed. */
public enum Key {
    GAME,
    NUMBER,
    FROM,
    TO,
    AFTER,
    PROGRAM,
    COVER,
    SIGNER,
    CHAIN,
    DICE,
    SCENARIO,
    OPENING,
    FACES,
    REPLY,
    ANSWER,
    LINE,
    CORRECTIONS,
    PROPOSAL,
    CHANGE,
    REVEAL,
    DIGEST,
    POSITION,
    TOLD,
    ASKED,
    WHO,
    QUESTION,
    SEAT,
    SECRET,
    BLOCK,
    READY;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
