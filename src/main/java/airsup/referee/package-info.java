/** The sequence of play: takes one input, and says what is owed next. */
@NullMarked
package airsup.referee;

import org.jspecify.annotations.NullMarked;
