/** The computer's pilots. */
@NullMarked
package airsup.pilot.opponent;

import org.jspecify.annotations.NullMarked;
