/** Rule 13: who flies when. */
@NullMarked
package airsup.rules.order;

import org.jspecify.annotations.NullMarked;
