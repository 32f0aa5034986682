/* One record to or from a file, in the format that the file's extension names: .bin, .json or
 * .tmj. Errors name the file, and the place in it. */
#pragma once

#include "render/scene.h"

/* @look gives the art for a Tiled map's tilesets. */
gboolean cst_export_record (const CstRecord *record, const CstLook *look, const char *path,
                            GError **error);

/* Returns a new record: @record with what the file holds put into it. What could not be carried
 * over is added to @notes as new strings. */
CstRecord *cst_import_record (const CstRecord *record, const char *path, GPtrArray *notes,
                              GError **error);
