/* Chooses the counties where lords start. */
#pragma once

#include "campaign/populate/builder.h"

/* How many starts the game's campaigns need in this slot, or 0 when none uses it. */
guint cst_starts_for_campaign (guint slot);

/* Keeps one start in each county that has any, numbers them from 1 in their present order, and adds
 * more, far apart and evenly so, until there are @wanted or the castle plots run out. A game of
 * fewer lords uses the first starts, so those that are added come farthest first. Returns their
 * spread. */
guint cst_starts_mend (const CstBuilder *builder, guint wanted);

/* How far the starts' distances to their nearest rivals differ, as cst_balance_spread() gives it:
 * in movement points or in steps, whichever is worse. */
guint cst_starts_spread (const CstBuilder *builder);
