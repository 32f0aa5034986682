/* Deluxe Paint's pictures, chunky (PBM) and planar (ILBM). See docs/reference/formats/lbm.md. */
#pragma once

#include "format/bitmap.h"

/* Whether @bytes begin as such a file does. */
gboolean cst_lbm_matches (GBytes *bytes);
/* A new bitmap, or NULL and CST_ERROR_FORMAT. */
CstBitmap *cst_lbm_decode (GBytes *bytes, GError **error);
