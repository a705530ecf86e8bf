/** The search over one aircraft's flights, and the route finder. */
@NullMarked
package airsup.pilot.route;

import org.jspecify.annotations.NullMarked;
