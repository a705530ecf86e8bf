/** One game being played: answers what is owed from the typed line or the dice; undo and saving. */
@NullMarked
package airsup.table;

import org.jspecify.annotations.NullMarked;
