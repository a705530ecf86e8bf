/** Rule 10 and 3.E: hits, what they add up to, and how they spread. */
@NullMarked
package airsup.rules.damage;

import org.jspecify.annotations.NullMarked;
