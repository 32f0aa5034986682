#include "app/application.h"
#include "project/language.h"

int
main (int argc, char **argv)
{
  g_autoptr (CstApplication) application = NULL;

  cst_language_init ();

  application = cst_application_new (argv[0]);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
