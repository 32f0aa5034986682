/* Sends one engine at a time over the empty field, by the computer's orders, to see whether it
 * would open a way in. That is quick enough to try for every cell, as a whole playtest is not. */
#pragma once

#include "siege/model/survey.h"

/* From where the first group starts to a gate. Water is no obstacle: the army fills that first. */
gboolean cst_rehearse_ram (const CstSurvey *survey, CstPoint start);
/* Whether the towers of a lane with this staging point dock, outside any inner ward: the first once
 * the moat is filled before the lane's infantry, and the second with no such help. */
gboolean cst_rehearse_towers (const CstSurvey *survey, int lane, CstPoint staging);
gboolean cst_rehearse_dry_towers (const CstSurvey *survey, CstPoint staging);
/* Whether a lane's catapults can get to @position. */
gboolean cst_rehearse_haul (const CstSurvey *survey, int lane, CstPoint position);
/* Whether those at @position make a breach outside any inner ward; with @must_be_dry, one that
 * has no water before it. */
gboolean cst_rehearse_bombardment (const CstSurvey *survey, CstPoint position,
                                   gboolean must_be_dry);
