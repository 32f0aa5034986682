/* One record to and from files: JSON, raw bytes, Tiled maps and pictures. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "app/dialogs/pack-dialog.h"
#include "app/dialogs/poster-dialog.h"
#include "campaign/generate/coast.h"
#include "exchange/bitmap-file.h"
#include "exchange/file.h"
#include "exchange/png.h"
#include "exchange/transfer.h"
#include "render/art.h"
#include "render/picture.h"
#include "siege/damage/as-design.h"

typedef struct {
  char *path;
  CstRecord *record;
  CstLook look;
  CstScene *scene;
} Export;

static void
free_export (gpointer data)
{
  g_autofree Export *export = data;

  g_free (export->path);
  cst_record_unref (export->record);
  g_clear_pointer (&export->look.art, cst_art_unref);
  cst_scene_unref (export->scene);
}

static char *
describe_export (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return g_strdup_printf (_ ("Exported “%s”"), name);
}

static gboolean
write_export (gpointer data, CstJob *job, GError **error)
{
  const Export *export = data;

  return cst_lookup_has_suffix (export->path, ".png")
           ? cst_picture_write_png (export->scene, 1, export->path, error)
           : cst_export_record (export->record, &export->look, export->path, error);
}

static void
on_exported (gpointer self, gpointer data)
{
  g_autofree char *outcome = describe_export (((const Export *) data)->path);

  cst_window_toast (self, outcome);
}

static void
start_export (CstWindow *self, const CstRecord *record, const char *path)
{
  CstLook look = cst_editor_get_plain_look (self->editor);
  CstLook shown =
    record == cst_editor_get_record (self->editor) ? cst_editor_get_look (self->editor) : look;
  Export export = {
    .path = g_strdup (path),
    .record = cst_record_ref (record),
    .look = look,
    .scene = cst_scene_new (record, &shown),
  };

  if (export.look.art)
    cst_art_ref (export.look.art);
  cst_job_start (self,
                 &(CstJobPlan){ _ ("Exporting…"), _ ("Could Not Export"), .work = write_export,
                                .done = on_exported, .free_data = free_export },
                 g_memdup2 (&export, sizeof export));
}

static void
on_export_chosen (gpointer self, const char *path)
{
  start_export (self, cst_editor_get_record (CST_WINDOW (self)->editor), path);
}

static void
choose_export (CstWindow *self, const char *suffix, CstPathFunc chosen)
{
  g_autofree char *title = cst_document_dup_title (cst_editor_get_document (self->editor));
  g_autofree char *pattern = g_strconcat ("*.", suffix, NULL);

  cst_choose_path (
    self, &(CstChoice){ CST_CHOOSE_NEW_FILE, _ ("Export"), pattern, { suffix }, title }, chosen);
}

static void
export_record (CstWindow *self, GVariant *suffix)
{
  choose_export (self, g_variant_get_string (suffix, NULL), on_export_chosen);
}

static void
on_design_export_chosen (gpointer window, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstRecord) design =
    cst_damage_as_design (cst_editor_get_record (CST_WINDOW (window)->editor), &error);

  if (cst_window_check (window, _ ("Could Not Export"), error))
    start_export (window, design, path);
}

static void
export_design (CstWindow *self, GVariant *parameter)
{
  choose_export (self, "json", on_design_export_chosen);
}

static void
on_import_chosen (gpointer window, const char *path)
{
  CstWindow *self = window;
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GError) error = NULL;
  g_autoptr (CstRecord) imported =
    cst_import_record (cst_editor_get_record (self->editor), path, notes, &error);
  g_autofree char *text = NULL;

  if (!cst_window_check (self, _ ("Could Not Import"), error))
    return;

  cst_editor_replace (self->editor, cst_editor_get_document (self->editor), imported, _ ("Import"));
  text = g_strjoinv ("\n\n", (char **) notes->pdata);
  if (notes->len > 0)
    cst_tell (self, _ ("Not Everything Was Imported"), text);
}

static void
import (CstWindow *self, GVariant *parameter)
{
  cst_choose_path (
    self,
    &(CstChoice){ CST_CHOOSE_FILE, _ ("Import"), _ ("Maps and Castles"), { "json", "bin", "tmj" } },
    on_import_chosen);
}

static void
choose_picture (CstWindow *self, const char *title, CstPathFunc chosen)
{
  cst_choose_path (self, &(CstChoice){ CST_CHOOSE_FILE, title, "*.png", { "png" } }, chosen);
}

static void
on_minimap_chosen (gpointer window, const char *path)
{
  CstWindow *self = window;
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));
  g_autoptr (GError) error = NULL;

  cst_import_minimap (edited, path, &error);
  if (cst_window_check (self, _ ("Could Not Import"), error))
    cst_editor_commit (self->editor, edited, _ ("Minimap"));
}

static void
import_minimap (CstWindow *self, GVariant *parameter)
{
  choose_picture (self, _ ("Import a Minimap"), on_minimap_chosen);
}

static void
on_minimap_export_chosen (gpointer window, const char *path)
{
  CstWindow *self = window;
  g_autofree char *outcome = describe_export (path);
  g_autoptr (GError) error = NULL;

  cst_export_minimap (cst_editor_get_record (self->editor), path, &error);
  if (cst_window_check (self, _ ("Could Not Export"), error))
    cst_window_toast (self, outcome);
}

static void
export_minimap (CstWindow *self, GVariant *parameter)
{
  choose_export (self, "png", on_minimap_export_chosen);
}

static void
on_coast_chosen (gpointer window, const char *path)
{
  CstWindow *self = window;
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));
  g_autoptr (GError) error = NULL;

  g_autofree CstBitmap *bitmap = cst_bitmap_load (path, &error);

  if (bitmap)
    cst_map_trace_coast (edited, bitmap->pixels, bitmap->width, bitmap->height,
                         cst_bitmap_stride (bitmap), &error);
  if (!cst_window_check (self, _ ("Could Not Import"), error))
    return;

  cst_editor_replace (self->editor, cst_editor_get_document (self->editor), edited, _ ("Coast"));
  g_action_group_activate_action (G_ACTION_GROUP (self), "populate", NULL);
}

static void
import_coast (CstWindow *self, GVariant *parameter)
{
  choose_picture (self, _ ("Import a Black-and-White Coast"), on_coast_chosen);
}

static void
export_mod (CstWindow *self, GVariant *parameter)
{
  cst_pack_dialog_present (GTK_WINDOW (self), self->editor);
}

static void
export_picture (CstWindow *self, GVariant *parameter)
{
  cst_poster_dialog_present (GTK_WINDOW (self), self->editor);
}

const CstCommand cst_transfer_commands[] = {
  { "export-picture", export_picture, NULL, cst_window_is_open },
  { "export", export_record, "s", cst_window_is_open },
  { "export-design", export_design, NULL, cst_window_shows_fought_castle },
  { "export-mod", export_mod, NULL, cst_window_is_open },
  { "import", import, NULL, cst_window_is_open },
  { "import-minimap", import_minimap, NULL, cst_window_shows_map },
  { "export-minimap", export_minimap, NULL, cst_window_shows_map },
  { "import-coast", import_coast, NULL, cst_window_shows_map },
  { NULL },
};
