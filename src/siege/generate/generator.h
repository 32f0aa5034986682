/* Invents castles. The same slot and seed give the same bytes on every machine. */
#pragma once

#include "edit/record.h"

/* Replaces @design, a castle or a skirmish castle, with one that suits its slot and has no
 * problem, markers included. When it fails, @design is left alone. */
gboolean cst_castle_generate (CstRecord *design, guint64 seed, GError **error);
