/** A scenario's own rules: its set-up, its course, and how it ends. */
@NullMarked
package airsup.rules.scenario;

import org.jspecify.annotations.NullMarked;
