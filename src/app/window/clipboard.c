/* Cut, copy and paste, also between windows, and stamps. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/editor/proposal.h"
#include "app/widgets/widgets.h"
#include "exchange/clip-json.h"
#include "exchange/stamp.h"

#define STAMP_ID "castellan-stamp"

static CstClip *
clip_selection (CstWindow *self)
{
  return cst_clip_new (cst_editor_get_record (self->editor),
                       cst_editor_get_selection (self->editor));
}

static void
copy (CstWindow *self, GVariant *parameter)
{
  g_autoptr (CstClip) clip = clip_selection (self);
  g_autoptr (GBytes) json = cst_clip_to_json (clip);
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_for_bytes (CST_CLIP_MIME_TYPE, json);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
}

static void
delete_selection (CstWindow *self)
{
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));

  cst_editor_get_domain (self->editor)->cut (edited, cst_editor_get_selection (self->editor));
  cst_editor_commit (self->editor, edited, _ ("Delete"));
}

/* With no selection, it erases the thing that the pointer or the cell cursor is on. */
static void
delete_something (CstWindow *self, GVariant *parameter)
{
  const CstDomain *domain = cst_editor_get_domain (self->editor);
  const CstRecord *record = cst_editor_get_record (self->editor);
  g_auto (CstProposal) proposal = { 0 };
  CstRect bounds;
  CstPoint cell;

  cst_gesture_get_cell (self->gesture, &cell);
  if (cst_window_has_selection (self) && domain->cut) {
    delete_selection (self);
  } else if (cst_size_contains (cst_layout_of (record->id.kind)->size, cell) &&
             domain->grab (record, cell, &bounds)) {
    CstStroke stroke = { domain, { cst_brush_find (domain, "erase") }, &cell, 1, .size = 1 };

    cst_proposal_stroke (&proposal, record, &stroke);
    cst_proposal_accept (&proposal, self->editor);
  }
}

static void
cut (CstWindow *self, GVariant *parameter)
{
  copy (self, NULL);
  delete_selection (self);
}

static gboolean
can_cut (CstWindow *self)
{
  return cst_window_has_selection (self) && cst_editor_get_domain (self->editor)->cut;
}

static void
lay_down (CstWindow *self, CstClip *clip, CstPasteMode mode)
{
  g_auto (CstProposal) proposal = { 0 };

  if (mode == CST_PASTE_IN_PLACE) {
    cst_proposal_paste (&proposal, self->editor, clip, (CstPoint){ 0 }, CST_PASTE_DEFAULT);
    cst_proposal_accept (&proposal, self->editor);
    return;
  }

  cst_gesture_float (self->gesture, cst_clip_new (clip->record, &clip->mask),
                     mode == CST_PASTE_AS_NEW ? CST_PASTE_NEW_COUNTIES : CST_PASTE_DEFAULT);
  gtk_widget_grab_focus (GTK_WIDGET (cst_workspace_get_canvas (self->workspace)));
  cst_window_toast (self,
                    _ ("Click to lay it down. X and Y flip it, Z rotates it and Esc cancels."));
}

static void
on_clipboard_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (CstWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) json = NULL;
  g_autoptr (CstClip) clip = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) >= 0) {
    json = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
    clip = cst_clip_from_json (json, &error);
  }

  if (cst_window_is_closed (self))
    return;
  if (clip)
    lay_down (self, clip, self->paste_mode);
  cst_window_check (self, _ ("Could Not Paste"), error);
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (CstWindow) self = data;
  g_autoptr (GInputStream) input =
    gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  if (input)
    g_output_stream_splice_async (
      output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_steal_pointer (&self));
  else if (!cst_window_is_closed (self))
    cst_window_toast (self, _ ("The clipboard holds no part of a map, castle or battle"));
}

static void
start_paste (CstWindow *self, CstPasteMode mode)
{
  self->paste_mode = mode;
  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                            (const char *[]){ CST_CLIP_MIME_TYPE, NULL }, G_PRIORITY_DEFAULT, NULL,
                            on_clipboard_opened, g_object_ref (self));
}

static void
paste (CstWindow *self, GVariant *parameter)
{
  start_paste (self, CST_PASTE_AT_POINTER);
}

static void
paste_in_place (CstWindow *self, GVariant *parameter)
{
  start_paste (self, CST_PASTE_IN_PLACE);
}

static void
paste_as_new (CstWindow *self, GVariant *parameter)
{
  start_paste (self, CST_PASTE_AS_NEW);
}

static gboolean
can_delete (CstWindow *self)
{
  return cst_editor_get_domain (self->editor)->grab != NULL;
}

static gboolean
can_paste (CstWindow *self)
{
  return cst_editor_get_domain (self->editor)->paste != NULL;
}

static void
on_keep_stamp (gpointer self, GtkWidget *dialog)
{
  const char *name = gtk_editable_get_text (GTK_EDITABLE (cst_ask_get_extra (dialog)));
  g_autoptr (CstClip) clip = cst_window_has_selection (self) ? clip_selection (self) : NULL;
  g_autoptr (GError) error = NULL;

  /* Translators: a piece of a map or castle that is kept to be pasted again. */
  if (clip && cst_stamp_keep (clip, *name ? name : _ ("Stamp"), &error))
    cst_window_toast (self, _ ("The stamp is under the brushes in Paint"));
  cst_window_check (self, _ ("Could Not Keep the Stamp"), error);
}

static void
keep_stamp (CstWindow *self, GVariant *parameter)
{
  GtkWidget *dialog =
    cst_ask (self, _ ("Keep as Stamp"), _ ("A stamp can be laid down again in any game folder."),
             _ ("_Cancel"));

  cst_ask_set_extra (dialog, cst_entry_new (_ ("Name")));
  cst_ask_set_focus (dialog, cst_ask_get_extra (dialog));
  cst_ask_add_answer (dialog, "keep", _ ("_Keep"), CST_ANSWER_SUGGESTED, on_keep_stamp);
}

static void
use_stamp (CstWindow *self, GVariant *id)
{
  g_autoptr (GPtrArray) stamps = cst_stamps_list (NULL);
  const CstStamp *stamp = cst_stamps_find (stamps, g_variant_get_string (id, NULL));

  if (stamp)
    lay_down (self, stamp->clip, CST_PASTE_AT_POINTER);
}

static void
on_delete_stamp (gpointer self, GtkWidget *dialog)
{
  g_autoptr (GPtrArray) stamps = cst_stamps_list (NULL);
  const CstStamp *stamp = cst_stamps_find (stamps, g_object_get_data (G_OBJECT (dialog), STAMP_ID));
  g_autoptr (GError) error = NULL;

  if (stamp)
    cst_stamp_delete (stamp, &error);
  cst_window_check (self, _ ("Could Not Delete the Stamp"), error);
}

static void
delete_stamp (CstWindow *self, GVariant *id)
{
  GtkWidget *dialog =
    cst_ask (self, _ ("Delete the Stamp?"), _ ("This cannot be undone."), _ ("_Cancel"));

  g_object_set_data_full (G_OBJECT (dialog), STAMP_ID, g_variant_dup_string (id, NULL), g_free);
  cst_ask_add_answer (dialog, "delete", _ ("_Delete"), CST_ANSWER_DESTRUCTIVE, on_delete_stamp);
}

const CstCommand cst_clipboard_commands[] = {
  { "cut", cut, NULL, can_cut },
  { "copy", copy, NULL, cst_window_has_selection },
  { "delete", delete_something, NULL, can_delete },
  { "paste", paste, NULL, can_paste },
  { "paste-in-place", paste_in_place, NULL, can_paste },
  { "paste-as-new", paste_as_new, NULL, cst_window_shows_map },
  { "keep-stamp", keep_stamp, NULL, can_cut },
  { "stamp", use_stamp, "s", can_paste },
  { "delete-stamp", delete_stamp, "s" },
  { NULL },
};
