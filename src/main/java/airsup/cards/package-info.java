/** Aircraft, store and chart figures as records, each with its origin. */
@NullMarked
package airsup.cards;

import org.jspecify.annotations.NullMarked;
