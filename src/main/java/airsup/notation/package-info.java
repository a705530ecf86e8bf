/** Text to inputs and back. It forgives spelling, but never guesses. */
@NullMarked
package airsup.notation;

import org.jspecify.annotations.NullMarked;
