/* Finds the walks and towers that nobody can climb to, and the stairs that would lead there. */
#pragma once

#include "siege/survey.h"

/* The cells above the ground where men could stand, but that @reach does not get to. */
void cst_way_up_find_heights (const CstField *field, const CstReach *reach, CstMask *cut_off);
/* The places from which stairs could lead to @heights: beside them, or beyond a tower's rim. */
void cst_way_up_find_sites (const CstSurvey *survey, const CstRegion *heights, CstMask *sites);

/* Builds the nearest stairs that let the garrison up to @goal. FALSE when none will. */
gboolean cst_way_up_build (CstRecord *design, CstPoint goal);
