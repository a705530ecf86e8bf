/** The random movement tables that fly a solitaire target. */
@NullMarked
package airsup.rules.solitaire;

import org.jspecify.annotations.NullMarked;
