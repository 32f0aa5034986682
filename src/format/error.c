#include "format/error.h"

GQuark
cst_error_quark (void)
{
  return g_quark_from_static_string ("castellan-error");
}

gboolean
cst_fail (GError **error, CstError code, const char *format, ...)
{
  va_list args;

  if (!error)
    return FALSE;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (CST_ERROR, code, format, args));
  va_end (args);
  return FALSE;
}

gboolean
cst_error_is_refusal (const GError *error)
{
  return g_error_matches (error, CST_ERROR, CST_ERROR_REFUSED) ||
         g_error_matches (error, CST_ERROR, CST_ERROR_NEEDS_DESIGN);
}
