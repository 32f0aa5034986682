/* What is shown, and the actions that hold a state. */
#include "app/window/window-private.h"

#include "app/editor/settings.h"
#include "app/playtest/page.h"
#include "app/window/shortcuts.h"

static CstCanvas *
get_canvas (CstWindow *self)
{
  return cst_workspace_get_canvas (self->workspace);
}

static CstViewer *
get_viewer (CstWindow *self)
{
  return cst_window_is_playtesting (self)
           ? CST_VIEWER (cst_playtest_page_get_arena (self->playtest))
           : CST_VIEWER (get_canvas (self));
}

static void
zoom (CstWindow *self, GVariant *steps)
{
  cst_viewer_step_zoom (get_viewer (self), g_variant_get_int32 (steps));
}

static void
zoom_normal (CstWindow *self, GVariant *parameter)
{
  cst_viewer_set_zoom (get_viewer (self), 1);
}

static void
zoom_fit (CstWindow *self, GVariant *parameter)
{
  cst_viewer_fit (get_viewer (self));
}

static void
focus_canvas (CstWindow *self, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (get_canvas (self)));
}

static void
show_panel (CstWindow *self, GVariant *name)
{
  cst_workspace_show_panel (self->workspace, g_variant_get_string (name, NULL));
}

static void
show_record (CstWindow *self, GVariant *name)
{
  g_autoptr (GError) error = NULL;
  CstDocument *document = cst_project_find (cst_editor_get_project (self->editor),
                                            g_variant_get_string (name, NULL), &error);

  if (document)
    cst_editor_set_document (self->editor, document);
  else
    cst_window_toast (self, error->message);
}

/* Passes over empty map slots, as the list does. */
static void
step_record (CstWindow *self, GVariant *parameter)
{
  const GPtrArray *documents = cst_project_get_documents (cst_editor_get_project (self->editor));
  guint step = g_variant_get_int32 (parameter) < 0 ? documents->len - 1 : 1;
  guint index = 0;

  g_ptr_array_find ((GPtrArray *) documents, cst_editor_get_document (self->editor), &index);
  for (guint tried = 0; tried < documents->len; tried++) {
    const CstRecord *record;

    index = (index + step) % documents->len;
    record = cst_document_get_record (g_ptr_array_index (documents, index));
    if (!cst_record_is_free_slot (record))
      break;
  }
  cst_editor_set_document (self->editor, g_ptr_array_index (documents, index));
}

static void
show_shortcuts (CstWindow *self, GVariant *parameter)
{
  cst_shortcuts_present (GTK_WINDOW (self));
}

const CstCommand cst_view_commands[] = {
  { "zoom", zoom, "i", cst_window_is_open },
  { "zoom-normal", zoom_normal, NULL, cst_window_is_open },
  { "zoom-fit", zoom_fit, NULL, cst_window_is_open },
  { "focus-canvas", focus_canvas, NULL, cst_window_is_open },
  { "panel", show_panel, "s", cst_window_is_open },
  { "record", show_record, "s", cst_window_is_open },
  { "step-record", step_record, "i", cst_window_is_open },
  { "shortcuts", show_shortcuts },
  { NULL },
};

static void
on_overlay_toggled (GAction *action, GVariant *state, GSettings *settings)
{
  cst_settings_set_overlay (settings, g_action_get_name (action) + strlen (CST_OVERLAY_ACTION),
                            g_variant_get_boolean (state));
}

static void
update_overlay_action (CstWindow *self, const char *id, gboolean is_shown)
{
  g_autofree char *name = g_strconcat (CST_OVERLAY_ACTION, id, NULL);
  GVariant *state = g_variant_new_boolean (is_shown);
  GAction *known = g_action_map_lookup_action (G_ACTION_MAP (self), name);
  g_autoptr (GSimpleAction) action =
    known ? NULL : g_simple_action_new_stateful (name, NULL, state);

  if (known) {
    g_simple_action_set_state (G_SIMPLE_ACTION (known), state);
  } else {
    g_signal_connect (action, "change-state", G_CALLBACK (on_overlay_toggled), self->settings);
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }
}

/* Makes each overlay's action if need be, and sets its state from the settings. A part of an
 * overlay is in no menu, and its id is no name for an action. */
static void
update_overlay_actions (CstWindow *self)
{
  g_auto (GStrv) shown = cst_settings_dup_overlays (self->settings);

  for (CstKind kind = 0; kind < CST_N_KINDS; kind++)
    for (const CstOverlay *overlay = cst_domain_of (kind)->overlays; overlay && overlay->id;
         overlay++)
      if (overlay->part == 0)
        update_overlay_action (self, overlay->id,
                               g_strv_contains ((const char *const *) shown, overlay->id));
}

void
cst_window_add_states (CstWindow *self)
{
  static const char *const properties[] = { "tool",     "brush",   "size",
                                            "symmetry", "flipped", "land-only" };
  static const char *const keys[] = { "view",          "grid",
                                      "game-art",      "season",
                                      "show-problems", "show-records",
                                      "show-legend",   "told-about-damage" };
  g_autoptr (GPropertyAction) expand =
    g_property_action_new ("expand-problems", self->workspace, "problems-expanded");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (expand));
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++) {
    g_autoptr (GPropertyAction) action =
      g_property_action_new (properties[i], self->editor, properties[i]);

    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GAction) action = g_settings_create_action (self->settings, keys[i]);

    g_action_map_add_action (G_ACTION_MAP (self), action);
  }

  g_signal_connect_object (self->settings, "changed::overlays", G_CALLBACK (update_overlay_actions),
                           self, G_CONNECT_SWAPPED);
  update_overlay_actions (self);
}
