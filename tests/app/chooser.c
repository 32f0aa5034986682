/* Stands in for the file chooser: the linker sends the window's calls here. */
#include "app/widgets/widgets.h"
#include "driver.h"

typedef struct {
  GtkWidget *owner;
  char *path;
  CstPathFunc chosen;
} Answer;

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*) */
void __real_cst_choose_path (gpointer owner, const CstChoice *choice, CstPathFunc chosen);
void __wrap_cst_choose_path (gpointer owner, const CstChoice *choice, CstPathFunc chosen);

static DriverChooser current_chooser;
static gpointer chooser_data;

static gboolean
answer (gpointer data)
{
  g_autofree Answer *given = data;

  if (given->path && cst_widget_is_in_open_window (given->owner))
    given->chosen (given->owner, given->path);
  g_object_unref (given->owner);
  g_free (given->path);
  return G_SOURCE_REMOVE;
}

void
__wrap_cst_choose_path (gpointer owner, const CstChoice *choice, CstPathFunc chosen)
{
  Answer given = { owner, current_chooser ? current_chooser (choice, chooser_data) : NULL, chosen };

  if (!current_chooser) {
    __real_cst_choose_path (owner, choice, chosen);
    return;
  }

  g_test_message ("Choosing %s", given.path ? given.path : "nothing");
  g_object_ref (owner);
  g_idle_add_full (G_PRIORITY_HIGH, answer, g_memdup2 (&given, sizeof given), NULL);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*) */

void
driver_set_chooser (DriverChooser chooser, gpointer data)
{
  current_chooser = chooser;
  chooser_data = data;
}

static char *
choose_given (const CstChoice *choice, gpointer path)
{
  return g_strdup (path);
}

void
driver_choose (const char *path)
{
  driver_set_chooser (choose_given, (gpointer) path);
}
