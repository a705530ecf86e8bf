/** The commands of the two miniatures aids. They are the same from the shell, at the prompt and in a script. */
@NullMarked
package airsup.table.miniatures;

import org.jspecify.annotations.NullMarked;
