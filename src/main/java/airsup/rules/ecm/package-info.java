/** Rule 21: decoys and jammers. */
@NullMarked
package airsup.rules.ecm;

import org.jspecify.annotations.NullMarked;
