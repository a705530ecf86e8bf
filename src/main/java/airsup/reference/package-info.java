/** The rule digest and its search. */
@NullMarked
package airsup.reference;

import org.jspecify.annotations.NullMarked;
