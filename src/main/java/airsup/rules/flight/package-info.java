/** Rules 4 to 8, 11, 12 and 14: how one aircraft flies. */
@NullMarked
package airsup.rules.flight;

import org.jspecify.annotations.NullMarked;
