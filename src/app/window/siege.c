/* Commands that lead between a castle's design, its markers and its sieges. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/conflict-dialog.h"
#include "project/refits.h"
#include "siege/markers/deploy.h"

#define OFFERED "castellan-offered-refits"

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

void
cst_window_offer_refits (CstWindow *self, const CstRecord *before)
{
  CstProject *project = cst_editor_get_project (self->editor);
  g_autoptr (GPtrArray) refits = cst_project_list_refits (project, before);
  g_autoptr (GPtrArray) damaged = g_ptr_array_new ();
  g_autofree char *castle = NULL, *counties = NULL, *text = NULL;
  GPtrArray *offered;

  if (refits->len == 0)
    return;

  for (guint i = 0; i < refits->len; i++)
    g_ptr_array_add (damaged, ((CstRefit *) refits->pdata[i])->damage);
  castle = cst_document_dup_title (cst_project_lookup (project, before->id));
  counties = cst_documents_dup_titles (damaged);
  /* Translators: a list of counties, and a castle */
  text = g_strdup_printf (_ ("The siege damage of %s no longer fits the design of “%s”."), counties,
                          castle);

  offered = g_object_steal_data (G_OBJECT (project), OFFERED);
  if (offered)
    g_ptr_array_extend_and_steal (refits, offered);
  g_object_set_data_full (G_OBJECT (project), OFFERED, g_steal_pointer (&refits),
                          (GDestroyNotify) g_ptr_array_unref);
  cst_notice_post (
    self, &(CstNotice){ CST_NOTICE_LASTING, text, _ ("_Match the Design"), "win.follow-design" });
}

static void
follow_design (CstWindow *self, GVariant *parameter)
{
  g_autoptr (GPtrArray) refits =
    g_object_steal_data (G_OBJECT (cst_editor_get_project (self->editor)), OFFERED);

  if (!refits)
    return;

  for (guint i = 0; i < refits->len; i++)
    cst_refit_apply (refits->pdata[i]);
  cst_window_toast (self, _ ("The siege damage now matches the design. Save to keep that."));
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
  { "follow-design", follow_design, NULL, cst_window_is_open },
  { NULL },
};
