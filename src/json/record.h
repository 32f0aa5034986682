/* A record as versioned, lossless JSON. Clips and mods hold their records in the same form. */
#pragma once

#include "json/json.h"

/* A new object. */
JsonObject *cst_record_to_json (const CstRecord *record);
/* A new record with the id that it was exported from, which gives its material. Names and a
 * minimap that the file lacks are zero. Put it into a slot with cst_domain_adopt(). */
CstRecord *cst_record_from_json (const CstJson *object, GError **error);
