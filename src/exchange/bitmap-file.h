/* Reads a picture from any file that gdk-pixbuf knows, or an LBM. The content tells the format, not
 * the name. */
#pragma once

#include "format/bitmap.h"

/* A new bitmap, turned upright as a camera's note in the file says. Errors name the file. */
CstBitmap *cst_bitmap_load (const char *path, GError **error);
