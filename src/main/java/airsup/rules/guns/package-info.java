/** Rule 9: air-to-air gun combat. */
@NullMarked
package airsup.rules.guns;

import org.jspecify.annotations.NullMarked;
