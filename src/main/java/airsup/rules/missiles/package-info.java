/** Rules 15, 16, 17 and 19: launching, flying and engaging missiles. */
@NullMarked
package airsup.rules.missiles;

import org.jspecify.annotations.NullMarked;
