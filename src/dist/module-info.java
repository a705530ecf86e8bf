/** The whole jar as one module, for the downloads that have their own Java. What it requires is all that they hold. */
open module airsup {
    requires java.desktop;
    requires java.logging;

    // Before Java 22, the signatures of mail are in this module, and jdeps cannot see that.
    requires jdk.crypto.ec;

    uses org.apache.commons.logging.LogFactory;
}
