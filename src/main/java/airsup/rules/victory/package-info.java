/** Victory points and levels of victory. */
@NullMarked
package airsup.rules.victory;

import org.jspecify.annotations.NullMarked;
