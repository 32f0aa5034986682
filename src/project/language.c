#include "config.h"

#include "project/language.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "store/system.h"

void
cst_language_init (void)
{
  const char *folder = g_getenv ("TEXTDOMAINDIR");
  g_autofree char *installed = cst_system_locate (LOCALEDIR);

  setlocale (LC_ALL, "");
  cst_system_bind_translations (folder ? folder : installed);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
