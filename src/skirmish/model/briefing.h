/* The briefing of a field battle, which depends on the file that the field is in. */
#pragma once

#include "format/field.h"
#include "siege/briefing/armies.h"

CstTerms cst_field_get_terms (const CstField *field);
gboolean cst_field_has_armies (const CstField *field);

/* Takes what @source has of a briefing and @field has room for. Captions of the game's own are
 * shortened to fit a .skr file; those that claim to be from one and do not fit are refused. */
gboolean cst_field_adopt_briefing (CstField *field, const CstField *source, GError **error);
