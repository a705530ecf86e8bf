/** Reports, log sheets, cards, charts and JSON. A view never works out a rule. */
@NullMarked
package airsup.view;

import org.jspecify.annotations.NullMarked;
