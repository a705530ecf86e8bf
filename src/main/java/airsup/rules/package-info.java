/** The rulebook, with a subpackage for each subject. A rule never prints, reads a file or knows the notation. */
@NullMarked
package airsup.rules;

import org.jspecify.annotations.NullMarked;
