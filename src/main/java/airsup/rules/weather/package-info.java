/** Rule 23: contrails, haze and cloud. */
@NullMarked
package airsup.rules.weather;

import org.jspecify.annotations.NullMarked;
