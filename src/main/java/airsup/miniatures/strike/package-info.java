/** Air attacks on ground targets, sections 5.1 to 5.6 of a miniatures game. */
@NullMarked
package airsup.miniatures.strike;

import org.jspecify.annotations.NullMarked;
