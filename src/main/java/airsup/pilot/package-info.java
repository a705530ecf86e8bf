/** Those who choose moves. They give ordinary orders, and know only what their side could. */
@NullMarked
package airsup.pilot;

import org.jspecify.annotations.NullMarked;
