/** Rule numbers, the dice, rolls with their named modifiers, and the origin of every figure that a ruling uses. */
@NullMarked
package airsup.dice;

import org.jspecify.annotations.NullMarked;
