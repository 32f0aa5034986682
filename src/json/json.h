/* What all our JSON formats share: limits on files from strangers, a name and a version at the
 * top, and errors that say where in the file they are, such as “planes.frame[3]”. */
#pragma once

#include <json-glib/json-glib.h>

#include "edit/record.h"

#define CST_JSON_MAX_SIZE (32 << 20)

/* A place in a parsed file. It borrows its node and its parent; the root is `{ node }`. The node
 * is NULL where the file has nothing, which the getters report. */
typedef struct CstJson CstJson;

struct CstJson {
  JsonNode *node;
  const CstJson *parent;
  const char *key; /* NULL for an element of an array */
  guint index;
};

/* Both return a new tree. Only the errors of cst_json_load() name the file. */
JsonNode *cst_json_parse (GBytes *bytes, GError **error);
JsonNode *cst_json_load (const char *path, GError **error);

CstJson cst_json_member (const CstJson *object, const char *key);
CstJson cst_json_element (const CstJson *array, guint index);
/* Sets a CST_ERROR_FORMAT that starts with the place, and returns FALSE. */
gboolean cst_json_fail (const CstJson *place, GError **error, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Checks "format", and that "version" is no newer than @version. */
gboolean cst_json_check_header (const CstJson *object, const char *format, int version,
                                GError **error);
/* The string is valid UTF-8, and the tree's. */
const char *cst_json_get_string (const CstJson *place, GError **error);
gboolean cst_json_get_int (const CstJson *place, gint64 least, gint64 most, gint64 *value,
                           GError **error);
gboolean cst_json_get_boolean (const CstJson *place, gboolean *value, GError **error);
/* Of an array, which must have from @least to @most elements. @length may be NULL. */
gboolean cst_json_get_length (const CstJson *place, guint least, guint most, guint *length,
                              GError **error);
/* A grid is an array of rows, each a string of hexadecimal bytes. @plane says where in @bytes they
 * go. */
gboolean cst_json_get_grid (const CstJson *place, const CstPlane *plane, guint8 *bytes,
                            GError **error);

/* A new object that starts with "format" and "version". */
JsonObject *cst_json_new_header (const char *format, int version);
/* A new array, as cst_json_get_grid() reads it. */
JsonArray *cst_json_new_grid (const CstPlane *plane, const guint8 *bytes);
/* Each adds a new empty member, which stays @object's. */
JsonObject *cst_json_add_object (JsonObject *object, const char *key);
JsonArray *cst_json_add_array (JsonObject *object, const char *key);
/* Adds a new empty object, which stays @array's. */
JsonObject *cst_json_append_object (JsonArray *array);
/* A new string, all on one line. */
char *cst_json_to_line (JsonObject *object);
/* Indented, with a value on each line. */
GBytes *cst_json_to_bytes (JsonObject *object);
