/** YAML in, game records in and out. */
@NullMarked
package airsup.files;

import org.jspecify.annotations.NullMarked;
