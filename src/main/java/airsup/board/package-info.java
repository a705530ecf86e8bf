/** Positions, facings, sheets and labels, ranges and arcs, all in integers. */
@NullMarked
package airsup.board;

import org.jspecify.annotations.NullMarked;
