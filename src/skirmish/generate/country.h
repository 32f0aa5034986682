/* One roll of the dice for a field battle's ground. */
#pragma once

#include "edit/symmetry.h"
#include "format/field.h"
#include "skirmish/generate/generator.h"

/* Replaces the terrain of @field, which is a custom one. It is the same after the turn @likeness,
 * with the armies exchanged. The result may have problems; another @attempt gives another. */
void cst_country_roll (CstField *field, CstCountry kind, CstTurn likeness, guint64 seed,
                       int attempt);
