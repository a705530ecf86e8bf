/** Rule 24: fuel, disengagement and getting home. */
@NullMarked
package airsup.rules.fuel;

import org.jspecify.annotations.NullMarked;
