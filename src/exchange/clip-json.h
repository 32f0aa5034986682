/* A clip as versioned JSON, for the clipboard and for stamps. */
#pragma once

#include "edit/clip.h"
#include "json/json.h"

#define CST_CLIP_MIME_TYPE "application/x-castellan-clip+json"

GBytes *cst_clip_to_json (const CstClip *clip);
CstClip *cst_clip_from_json (GBytes *json, GError **error);

/* The same as a new object and from one, for formats that add members of their own. */
JsonObject *cst_clip_to_object (const CstClip *clip);
CstClip *cst_clip_from_object (const CstJson *object, GError **error);
