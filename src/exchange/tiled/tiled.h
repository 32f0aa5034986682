/* Maps and castles as Tiled maps. See docs/reference/tiled.md.
 *
 * The Ground layer shows the record, and each of its tiles has the bytes that it stands for as
 * properties. The one plane that pictures cannot tell, a map's counties or a castle's markers, is a
 * hidden layer of numbered tiles. The map also holds the whole record as it was exported: that
 * carries what Tiled cannot show, and tells an import which cells were painted. */
#pragma once

#include "render/scene.h"
#include "json/json.h"

/* Writes the tileset images beside @path, named after it. */
gboolean cst_tiled_export (const CstRecord *record, const CstLook *look, const char *path,
                           GError **error);

/* A new record with the id that it was exported from. What could not be carried over is added to
 * @notes as new strings. */
CstRecord *cst_tiled_import (const CstJson *map, GPtrArray *notes, GError **error);
