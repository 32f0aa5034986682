#include "edit/generator.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

gboolean
cst_seed_parse (guint64 *seed, const char *text, GError **error)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL) ||
         cst_fail (error, CST_ERROR_USAGE, _ ("The seed must be a whole number, 0 or more"));
}
