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
