/* Commands that make a saved game, copy one, or take something out of one. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/scenario/save-name.h"
#include "app/scenario/scenario-dialog.h"
#include "campaign/domain.h"
#include "campaign/save/edit/armies.h"
#include "campaign/save/edit/lords.h"
#include "project/saves.h"

typedef gboolean (*RemoveFunc) (CstRecord *live, guint number, GError **error);

static void
new_scenario (CstWindow *self, GVariant *parameter)
{
  cst_scenario_dialog_present (GTK_WINDOW (self), self->editor);
}

static void
on_copy_named (gpointer window, GtkWidget *dialog)
{
  CstWindow *self = window;
  g_autoptr (GBytes) file = cst_project_dup_save (cst_editor_get_project (self->editor),
                                                  cst_editor_get_document (self->editor));
  g_autoptr (GError) error = NULL;
  CstDocument *copy =
    cst_save_name_write (CST_SAVE_NAME (cst_ask_get_extra (dialog)), file, &error);

  if (cst_window_check (self, _ ("Could Not Save a Copy"), error))
    cst_editor_say (self->editor, _ ("Saved a copy as “%s”"), cst_document_get_file_name (copy));
}

static void
on_name_changed (CstSaveName *name, GtkWidget *dialog)
{
  cst_ask_enable_answer (dialog, "save", cst_save_name_is_good (name));
}

static void
save_copy (CstWindow *self, GVariant *parameter)
{
  GtkWidget *dialog =
    cst_ask (self, _ ("Save a Copy"),
             _ ("The copy gets your unsaved changes, and goes beside the other saved games."),
             _ ("_Cancel"));
  GtkWidget *name = g_object_new (CST_TYPE_SAVE_NAME, NULL);

  cst_ask_add_answer (dialog, "save", _ ("_Save Copy"), CST_ANSWER_SUGGESTED, on_copy_named);
  cst_ask_set_extra (dialog, name);
  g_signal_connect_object (name, "changed", G_CALLBACK (on_name_changed), dialog, 0);
  cst_save_name_suggest (CST_SAVE_NAME (name), cst_editor_get_project (self->editor),
                         cst_document_get_file_name (cst_editor_get_document (self->editor)));
  gtk_widget_grab_focus (name);
}

static void
remove_with (CstWindow *self, RemoveFunc remove, GVariant *number, const char *label)
{
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));
  g_autoptr (GError) error = NULL;

  remove (edited, g_variant_get_uint32 (number), &error);
  cst_editor_finish (self->editor, edited, label, error);
}

static void
remove_lord (CstWindow *self, GVariant *realm)
{
  remove_with (self, cst_live_remove_lord, realm, _ ("Remove Lord"));
}

static void
disband_army (CstWindow *self, GVariant *army)
{
  remove_with (self, cst_live_remove_army, army, _ ("Disband Army"));
}

static gboolean
shows_save (CstWindow *self)
{
  return cst_document_is_in_save (cst_editor_get_document (self->editor));
}

static gboolean
can_edit_campaign (CstWindow *self)
{
  return cst_editor_get_domain (self->editor) == &cst_live_domain &&
         cst_live_check_editable (cst_editor_get_record (self->editor), NULL);
}

const CstCommand cst_scenario_commands[] = {
  { "new-scenario", new_scenario, NULL, cst_window_shows_map },
  { "save-copy", save_copy, NULL, shows_save },
  { "remove-lord", remove_lord, "u", can_edit_campaign },
  { "disband-army", disband_army, "u", can_edit_campaign },
  { NULL },
};
