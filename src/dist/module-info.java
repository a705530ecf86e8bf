/** The whole jar as one module, for the downloads that have their own Java. What it requires is all that they hold. */
open module airsup {
    requires java.desktop;
    requires java.logging;

    uses org.apache.commons.logging.LogFactory;
}
