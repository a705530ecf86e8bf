/** Rule 20: who sees whom. */
@NullMarked
package airsup.rules.sighting;

import org.jspecify.annotations.NullMarked;
