/* What would go wrong when a field battle is played. See docs/reference/field-problems.md. */
#pragma once

#include "edit/problem.h"

extern const CstRule cst_field_rules[];

/* For CstDomain. */
gpointer cst_field_survey (const CstRecord *record);
