/* Small pictures: minimaps coming in and going out, and tilesets. Errors name the file. */
#pragma once

#include "render/picture.h"

/* Also marks the minimap as one to keep. */
gboolean cst_import_minimap (CstRecord *map, const char *path, GError **error);
gboolean cst_export_minimap (const CstRecord *map, const char *path, GError **error);

gboolean cst_png_write (cairo_surface_t *surface, const char *path, GError **error);
