/* Commands that lead between a castle's design, its markers and its sieges. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "siege/markers/deploy.h"

static void
deploy (CstWindow *self, GVariant *parameter)
{
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));

  cst_markers_deploy (edited);
  if (cst_record_equal (edited, cst_editor_get_record (self->editor)))
    cst_window_toast (self, _ ("No marker is missing"));
  cst_editor_commit (self->editor, edited, _ ("Place Missing Markers"));
}

static void
choose_design (CstWindow *self, GVariant *name)
{
  CstDocument *design = cst_project_find (cst_editor_get_project (self->editor),
                                          g_variant_get_string (name, NULL), NULL);

  if (design && cst_record_id_is_design (cst_document_get_id (design))) {
    cst_document_set_design (cst_editor_get_document (self->editor), design);
    g_signal_emit_by_name (self->editor, "replaced");
  }
}

static void
place_in_design (CstWindow *self, GVariant *parameter)
{
  cst_gesture_redo_in_design (self->gesture);
}

static gboolean
shows_siege (CstWindow *self)
{
  return cst_kinds[cst_editor_get_record (self->editor)->id.kind]->lies_over_design;
}

const CstCommand cst_siege_commands[] = {
  { "deploy", deploy, NULL, cst_window_shows_design },
  { "design", choose_design, "s", shows_siege },
  { "place-in-design", place_in_design, NULL, shows_siege },
  { NULL },
};
