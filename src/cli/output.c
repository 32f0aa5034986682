/* What the command line prints. It is always UTF-8, so that scripts get the same bytes in any
 * locale. */
#include <stdio.h>

#include "cli/command.h"

#define MAX_COLUMNS 16
#define COLUMN_GAP 2

static char *format_text (const char *format, va_list args) G_GNUC_PRINTF (1, 0);

static char *
format_text (const char *format, va_list args)
{
  g_autofree char *raw = g_strdup_vprintf (format, args);
  char *text = g_utf8_make_valid (raw, -1);

  for (char *at = text; *at; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)) && *at != '\n' && *at != '\t')
      memset (at, ' ', g_utf8_next_char (at) - at);

  return text;
}

void
cli_print (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = format_text (format, args);
  va_end (args);
  puts (text);
}

void
cli_notice (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = format_text (format, args);
  va_end (args);

  fflush (stdout);
  fprintf (stderr, "castellan-cli: %s\n", text);
}

void
cli_print_json (JsonObject *object)
{
  g_autoptr (GBytes) bytes = cst_json_to_bytes (object);

  fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
}

char *
cli_format_place (CstDocument *document, CstPoint at)
{
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (document));
  const char *file = cst_document_get_file_name (document);

  return cst_point_equal (at, CST_NOWHERE) ? g_strdup_printf ("%s %s", file, id)
                                           : g_strdup_printf ("%s %s %d,%d", file, id, at.x, at.y);
}

char *
cli_format_problem (CstDocument *document, const CstProblem *problem)
{
  g_autofree char *place = cli_format_place (document, problem->at);

  return g_strdup_printf ("%s: %s: %s [%s]", place, cst_severity_name (problem->rule->severity),
                          problem->message, problem->rule->id);
}

void
cli_table_add (GString *table, const char *format, ...)
{
  g_autofree char *row = NULL;
  va_list args;

  va_start (args, format);
  row = format_text (format, args);
  va_end (args);
  g_string_append_printf (table, "%s%s", table->len ? "\n" : "", row);
}

/* Widens @widths to fit the row, and prints it when asked to. The last cell may be any length. */
static void
lay_out_row (const char *row, glong *widths, gboolean print)
{
  g_auto (GStrv) cells = g_strsplit (row, "\t", MAX_COLUMNS);
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; cells[i]; i++) {
    glong length = g_utf8_strlen (cells[i], -1);

    g_string_append (line, cells[i]);
    if (cells[i + 1]) {
      widths[i] = MAX (widths[i], length);
      g_string_append_printf (line, "%*s", (int) (widths[i] - length) + COLUMN_GAP, "");
    }
  }
  if (print)
    puts (g_strchomp (line->str));
}

void
cli_table_print (GString *table)
{
  g_auto (GStrv) rows = g_strsplit (table->str, "\n", -1);
  glong widths[MAX_COLUMNS] = { 0 };

  for (char **row = rows; *row; row++)
    lay_out_row (*row, widths, FALSE);
  for (char **row = rows; *row; row++)
    lay_out_row (*row, widths, TRUE);
  g_string_truncate (table, 0);
}

void
cli_set_point (JsonObject *object, const char *key, CstPoint at)
{
  JsonObject *point;

  if (cst_point_equal (at, CST_NOWHERE)) {
    json_object_set_null_member (object, key);
    return;
  }

  point = cst_json_add_object (object, key);
  json_object_set_int_member (point, "x", at.x);
  json_object_set_int_member (point, "y", at.y);
}

/* Arrays hold numbers, and objects are points. */
static void
append_cell (GString *line, JsonNode *cell)
{
  GType type = json_node_get_value_type (cell);
  JsonArray *list = type == JSON_TYPE_ARRAY ? json_node_get_array (cell) : NULL;

  if (type == G_TYPE_STRING)
    g_string_append (line, json_node_get_string (cell));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (line, json_node_get_boolean (cell) ? _ ("yes") : _ ("no"));
  else if (type == G_TYPE_INT64)
    g_string_append_printf (line, "%d", (int) json_node_get_int (cell));
  else if (type == JSON_TYPE_OBJECT)
    g_string_append_printf (line, "%d,%d",
                            (int) json_object_get_int_member (json_node_get_object (cell), "x"),
                            (int) json_object_get_int_member (json_node_get_object (cell), "y"));

  for (guint i = 0; list && i < json_array_get_length (list); i++)
    g_string_append_printf (line, "%s%d", i ? "," : "", (int) json_array_get_int_element (list, i));
}

static void
add_row (GString *table, JsonObject *row, const CliColumn *columns, gboolean headings)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (const CliColumn *column = columns; column->key; column++) {
    if (!json_object_has_member (row, column->key))
      continue;
    if (headings)
      g_string_append (line, _ (column->heading));
    else
      append_cell (line, json_object_get_member (row, column->key));
    g_string_append_c (line, '\t');
  }
  cli_table_add (table, "%s", line->str);
}

void
cli_print_rows (JsonArray *rows, const CliColumn *columns)
{
  g_autoptr (GString) table = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (rows); i++) {
    if (i == 0)
      add_row (table, json_array_get_object_element (rows, i), columns, TRUE);
    add_row (table, json_array_get_object_element (rows, i), columns, FALSE);
  }
  cli_table_print (table);
}
