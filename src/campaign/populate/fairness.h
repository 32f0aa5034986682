/* Builds what brings a map's starts nearer to being fair. */
#pragma once

#include "campaign/populate/builder.h"

/* Brings the lord who is farthest from any rival nearer to one, by a new road. */
void cst_fairness_help_the_remotest (const CstBuilder *builder);
/* The same, a few times at most, until the distances are fair. */
void cst_fairness_shorten_ways (const CstBuilder *builder);
/* Moves the starts' towns about on their counties' grass, for as long as that evens the distances.
 */
void cst_fairness_move_towns (const CstBuilder *builder);

/* Gives every start as many fields and industries as the best has. Where one has no room for that,
 * the others lose some instead, but none that the builder is to keep. */
void cst_fairness_level (const CstBuilder *builder);
