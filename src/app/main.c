#include "app/application.h"
#include "project/language.h"
#include "store/system.h"

int
main (int argc, char **argv)
{
  g_auto (GStrv) words = cst_system_start (argv);
  g_autoptr (CstApplication) application = NULL;

  cst_language_init ();

  application = cst_application_new (words[0]);
  return g_application_run (G_APPLICATION (application), (int) g_strv_length (words), words);
}
