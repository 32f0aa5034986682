/* From bytes to a JSON tree. json-glib 1.6 recurses without limit, aborts on half a surrogate pair
 * and searches a list for each repeated key, so one quick pass refuses what it must not see. */
#include "json/json.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/disk.h"

#define MAX_DEPTH 32
#define MAX_VALUES 1000000
#define MAX_KEYS 100 /* in one object */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define ESCAPE_SIZE 6 /* \uXXXX */

typedef struct {
  const char *at, *end;
  int line, depth, n_values;
  int n_keys[MAX_DEPTH + 1]; /* of the open object at each depth */
} Scan;

/* The UTF-16 unit that an escape at @at stands for, or -1. */
static int
read_unit (const char *at, const char *end)
{
  int unit = 0;

  if (end - at < ESCAPE_SIZE || at[0] != '\\' || at[1] != 'u')
    return -1;
  for (int i = 2; i < ESCAPE_SIZE; i++) {
    if (!g_ascii_isxdigit (at[i]))
      return -1;
    unit = unit << 4 | g_ascii_xdigit_value (at[i]);
  }
  return unit;
}

/* How long the escape at @at is, or 0 when it stands for no character. */
static int
measure_escape (const char *at, const char *end)
{
  enum {
    HIGH_SURROGATE = 0xD800 >> 10,
    LOW_SURROGATE = 0xDC00 >> 10,
  };
  int unit = read_unit (at, end);

  if (unit < 0)
    return end - at > 1 && strchr ("\"\\/bfnrt", at[1]) ? 2 : 0;
  if (unit >> 10 == HIGH_SURROGATE)
    return read_unit (at + ESCAPE_SIZE, end) >> 10 == LOW_SURROGATE ? 2 * ESCAPE_SIZE : 0;

  return unit == 0 || unit >> 10 == LOW_SURROGATE ? 0 : ESCAPE_SIZE;
}

/* Moves from the opening quote to the closing one. */
static gboolean
skip_string (Scan *scan)
{
  for (scan->at++; scan->at < scan->end && *scan->at != '"';) {
    int step = *scan->at == '\\' ? measure_escape (scan->at, scan->end) : 1;

    if (step == 0 || *scan->at == '\n')
      return FALSE;
    scan->at += step;
  }
  return scan->at < scan->end;
}

static gboolean
count (Scan *scan, char c, GError **error)
{
  gboolean opens = c == '[' || c == '{';

  scan->line += c == '\n';
  scan->depth += opens - (c == ']' || c == '}');
  scan->n_values += opens || c == ',';
  if (scan->depth > MAX_DEPTH)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("Values are nested more than %d deep"), MAX_DEPTH);
  if (scan->n_values > MAX_VALUES)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("There are more than %d values"), MAX_VALUES);

  if (opens)
    scan->n_keys[scan->depth] = 0;
  if (c == ':' && ++scan->n_keys[scan->depth] > MAX_KEYS)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("An object has more than %d keys"), MAX_KEYS);
  return TRUE;
}

static gboolean
check_shape (Scan *scan, GError **error)
{
  for (; scan->at < scan->end; scan->at++) {
    char c = *scan->at;

    if (c == '"' && !skip_string (scan))
      return cst_fail (error, CST_ERROR_FORMAT, _ ("A string is cut short or has a bad escape"));
    /* json-glib also takes comments and single quotes, inside which this pass would get lost. */
    if (!g_ascii_isalnum (c) && !strchr ("\"{}[],:+-. \t\r\n", c))
      return cst_fail (error, CST_ERROR_FORMAT, _ ("This is not JSON"));

    if (!count (scan, c, error))
      return FALSE;
    if (scan->depth <= 0 && !g_ascii_isspace (c))
      break;
  }
  if (scan->depth > 0)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("The file ends too soon"));

  while (scan->end - scan->at > 1 && g_ascii_isspace (scan->end[-1]))
    scan->end--;
  if (scan->end - scan->at != 1 || *scan->at != '}')
    return cst_fail (error, CST_ERROR_FORMAT, _ ("Expected one JSON object and nothing else"));

  return TRUE;
}

static JsonNode *
fail_on_line (int line, const char *reason, GError **error)
{
  cst_fail (error, CST_ERROR_FORMAT, _ ("Line %d: %s"), line, reason);
  return NULL;
}

static void
on_parser_error (JsonParser *parser, gconstpointer parser_error, int *line)
{
  *line = (int) json_parser_get_current_line (parser);
}

JsonNode *
cst_json_parse (GBytes *bytes, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  gsize size = g_bytes_get_size (bytes);
  const char *text = size ? g_bytes_get_data (bytes, NULL) : "";
  Scan scan = { .end = text + size, .line = 1 };

  if (size > CST_JSON_MAX_SIZE) {
    cst_fail (error, CST_ERROR_FORMAT, _ ("The text is larger than %d MiB"),
              CST_JSON_MAX_SIZE >> 20);
    return NULL;
  }
  if (!g_utf8_validate_len (text, size, NULL)) {
    cst_fail (error, CST_ERROR_FORMAT, _ ("This is not JSON in UTF-8"));
    return NULL;
  }

  if (size >= strlen (BYTE_ORDER_MARK) && !memcmp (text, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)))
    text += strlen (BYTE_ORDER_MARK);
  scan.at = text;
  if (!check_shape (&scan, &cause))
    return fail_on_line (scan.line, cause->message, error);

  g_signal_connect (parser, "error", G_CALLBACK (on_parser_error), &scan.line);
  if (!json_parser_load_from_data (parser, text, scan.end - text, NULL) ||
      !json_parser_get_root (parser))
    return fail_on_line (scan.line, _ ("This is not JSON"), error);

  return json_node_ref (json_parser_get_root (parser));
}

JsonNode *
cst_json_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cst_disk_read (path, CST_JSON_MAX_SIZE, error);
  g_autofree char *name = g_filename_display_name (path);
  JsonNode *root = bytes ? cst_json_parse (bytes, error) : NULL;

  if (bytes && !root)
    g_prefix_error (error, "%s: ", name);
  return root;
}
