/** The set-up of a modern miniatures battle, and the rolls that it leaves for play. */
@NullMarked
package airsup.miniatures.battle;

import org.jspecify.annotations.NullMarked;
