/** Rule 18 and 19.B: search, lock-on and illumination. */
@NullMarked
package airsup.rules.radar;

import org.jspecify.annotations.NullMarked;
