/* The frames of t32_bat1.pl8 that the game chooses for a field battle. Where it would step through
 * variants or draw one by chance, these come from a hash of the position. */
#pragma once

#include "skirmish/model/plan.h"

guint8 cst_field_frame (const CstField *field, const CstFieldPlan *plan, CstPoint at);

/* Bit i says whether the neighbour at cst_around[i] has the same ground, or is off the field. */
guint8 cst_field_find_alike (const CstFieldPlan *plan, CstPoint at);
/* Whether this is forest for which the sheet has no picture. */
gboolean cst_field_is_thin_forest (const CstFieldPlan *plan, CstPoint at);
