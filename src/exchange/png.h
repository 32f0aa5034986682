/* Small PNG files: coasts and minimaps coming in, minimaps and tilesets going out. A picture more
 * than 8192 pixels wide or high is refused. Errors name the file. */
#pragma once

#include "render/picture.h"

/* Also marks the minimap as one to keep. */
gboolean cst_import_minimap (CstRecord *map, const char *path, GError **error);
gboolean cst_export_minimap (const CstRecord *map, const char *path, GError **error);
/* Replaces the map with bare land and sea, ready to populate. */
gboolean cst_import_coast (CstRecord *map, const char *path, GError **error);

gboolean cst_png_write (cairo_surface_t *surface, const char *path, GError **error);
