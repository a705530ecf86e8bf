/** The picocli commands and the JLine prompt. */
@NullMarked
package airsup.cli;

import org.jspecify.annotations.NullMarked;
