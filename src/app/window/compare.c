/* Looking back: at the history, and at the original game. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/history/history-button.h"
#include "edit/difference.h"

#define COMPARE_KEY GDK_KEY_c

static gboolean
on_key_pressed (CstWindow *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *keys)
{
  if (!cst_window_is_open (self) ||
      gdk_key_event_matches (gtk_event_controller_get_current_event (keys), COMPARE_KEY, 0) ==
        GDK_KEY_MATCH_NONE)
    return GDK_EVENT_PROPAGATE;

  self->compare_keycode = keycode;
  g_object_set (self->editor, "comparing", TRUE, NULL);
  return GDK_EVENT_STOP;
}

static void
let_go (CstWindow *self)
{
  if (self->compare_keycode)
    g_object_set (self->editor, "comparing", FALSE, NULL);
  self->compare_keycode = 0;
}

static void
on_key_released (CstWindow *self, guint keyval, guint keycode)
{
  if (keycode == self->compare_keycode)
    let_go (self);
}

void
cst_window_add_compare (CstWindow *self)
{
  g_autoptr (GPropertyAction) action = g_property_action_new ("compare", self->editor, "comparing");
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (let_go), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
show_history (CstWindow *self, GVariant *parameter)
{
  cst_history_button_show (CST_HISTORY_BUTTON (self->history_button), "history");
}

static void
show_changes (CstWindow *self, GVariant *parameter)
{
  cst_history_button_show (CST_HISTORY_BUTTON (self->history_button), "changes");
}

static void
revert_selection (CstWindow *self, GVariant *parameter)
{
  CstDocument *document = cst_editor_get_document (self->editor);
  g_autoptr (CstRecord) edited = cst_document_edit (document);
  g_autoptr (GError) error = NULL;

  cst_record_revert_cells (edited, cst_document_get_original (document),
                           cst_editor_get_selection (self->editor), &error);
  if (!error && cst_record_equal (edited, cst_document_get_record (document)))
    cst_window_toast (self, _ ("The selection is as in the original game"));
  else
    cst_editor_finish (self->editor, edited, _ ("Revert the Selection"), error);
}

/* A map in a slot that was free has no original to go back to. */
static gboolean
can_revert_selection (CstWindow *self)
{
  return cst_window_has_selection (self) &&
         !cst_record_is_free_slot (
           cst_document_get_original (cst_editor_get_document (self->editor))) &&
         cst_kind_reverts_cells (cst_editor_get_record (self->editor)->id.kind);
}

const CstCommand cst_compare_commands[] = {
  { "history", show_history, NULL, cst_window_is_open },
  { "changes", show_changes, NULL, cst_window_is_open },
  { "revert-selection", revert_selection, NULL, can_revert_selection },
  { NULL },
};
