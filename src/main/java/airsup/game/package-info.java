/** The immutable state of a game, its scenario, the inputs that move it on, and reports of what happened. */
@NullMarked
package airsup.game;

import org.jspecify.annotations.NullMarked;
