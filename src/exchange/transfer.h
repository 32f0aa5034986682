/* One record to or from a file, as raw bytes (.bin), JSON (.json) or a Tiled map (.tmj). An import
 * goes by what the file holds. Errors name the file, and the place in it. */
#pragma once

#include "render/scene.h"

/* In the format that @path's extension names. @look gives the art for a Tiled map's tilesets. */
gboolean cst_export_record (const CstRecord *record, const CstLook *look, const char *path,
                            GError **error);
/* The same under any name, in the format of a file called @like. */
gboolean cst_export_record_as (const CstRecord *record, const CstLook *look, const char *like,
                               const char *path, GError **error);

/* Returns a new record: @record with what the file holds put into it. What could not be carried
 * over is added to @notes as new strings. */
CstRecord *cst_import_record (const CstRecord *record, const char *path, GPtrArray *notes,
                              GError **error);
