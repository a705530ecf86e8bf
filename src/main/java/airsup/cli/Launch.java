package airsup.cli;

/** Where the jar starts. It alone is compiled for Java 8, so that an old Java can say what to install. */
public final class Launch {
    private static final int OLDEST_JAVA = 17;

    private Launch() {}

    public static void main(String[] arguments) {
        String specification = System.getProperty("java.specification.version");
        // Java 8 calls itself 1.8.
        int java = Integer.parseInt(specification.substring(specification.indexOf('.') + 1));
        if (java < OLDEST_JAVA) {
            System.err.println("airsup needs Java " + OLDEST_JAVA + " or later, and this is Java " + java
                    + ": install a newer one from adoptium.net.");
            System.exit(ExitStatus.BAD_USAGE);
        }
        ClassArchive.keepCurrent();
        Main.main(arguments);
    }
}
