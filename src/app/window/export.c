/* One record to a file. The command decides the format, whatever the file is then called. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "app/dialogs/poster-dialog.h"
#include "exchange/png.h"
#include "exchange/transfer.h"
#include "render/art.h"
#include "render/picture.h"

#define PATH "castellan-path"

typedef struct Export Export;
typedef gboolean (*WriteFunc) (const Export *export, GError **error);

struct Export {
  WriteFunc write;
  char *path;
  CstRecord *record;
  CstLook look;
  CstScene *scene;
};

static gboolean
write_json (const Export *export, GError **error)
{
  return cst_export_record_as (export->record, &export->look, ".json", export->path, error);
}

static gboolean
write_design (const Export *export, GError **error)
{
  g_autoptr (CstRecord) design =
    cst_kinds[export->record->id.kind]->as_design (export->record, error);

  return design && cst_export_record_as (design, &export->look, ".json", export->path, error);
}

static gboolean
write_bytes (const Export *export, GError **error)
{
  return cst_export_record_as (export->record, &export->look, ".bin", export->path, error);
}

static gboolean
write_tiled (const Export *export, GError **error)
{
  return cst_export_record_as (export->record, &export->look, ".tmj", export->path, error);
}

static gboolean
write_picture (const Export *export, GError **error)
{
  return cst_picture_write_png (export->scene, 1, export->path, error);
}

static gboolean
write_minimap (const Export *export, GError **error)
{
  return cst_export_minimap (export->record, export->path, error);
}

static gboolean
work (gpointer data, CstJob *job, GError **error)
{
  const Export *export = data;

  return !g_cancellable_set_error_if_cancelled (cst_job_get_cancellable (job), error) &&
         export->write (export, error);
}

static void
on_exported (gpointer self, gpointer data)
{
  g_autofree char *name = g_filename_display_basename (((const Export *) data)->path);
  g_autofree char *outcome = g_strdup_printf (_ ("Exported “%s”"), name);

  cst_window_toast (self, outcome);
}

static void
free_export (gpointer data)
{
  g_autofree Export *export = data;

  g_free (export->path);
  cst_record_unref (export->record);
  g_clear_pointer (&export->look.art, cst_art_unref);
  cst_scene_unref (export->scene);
}

static void
start (CstWindow *self, WriteFunc write, const char *path)
{
  const CstRecord *record = cst_editor_get_record (self->editor);
  CstLook shown = cst_editor_get_look (self->editor);
  Export export = { write, g_strdup (path), cst_record_ref (record),
                    cst_editor_get_plain_look (self->editor), cst_scene_new (record, &shown) };

  if (export.look.art)
    cst_art_ref (export.look.art);
  cst_job_start (self,
                 &(CstJobPlan){ _ ("Exporting…"), _ ("Could Not Export"), .work = work,
                                .done = on_exported, .free_data = free_export },
                 g_memdup2 (&export, sizeof export));
}

static void
on_json_chosen (gpointer self, const char *path)
{
  start (self, write_json, path);
}

static void
on_design_chosen (gpointer self, const char *path)
{
  start (self, write_design, path);
}

static void
on_bytes_chosen (gpointer self, const char *path)
{
  start (self, write_bytes, path);
}

static void
on_picture_chosen (gpointer self, const char *path)
{
  start (self, write_picture, path);
}

static void
on_minimap_chosen (gpointer self, const char *path)
{
  start (self, write_minimap, path);
}

static void
on_replace_tiled (gpointer self, GtkWidget *dialog)
{
  start (self, write_tiled, g_object_get_data (G_OBJECT (dialog), PATH));
}

static void
on_tiled_folder_chosen (gpointer self, const char *folder)
{
  g_autofree char *title =
    cst_document_dup_title (cst_editor_get_document (CST_WINDOW (self)->editor));
  g_autofree char *name = cst_make_file_name (title, "tmj");
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *body = g_strdup_printf (_ ("This folder already has “%s”."), name);
  GtkWidget *dialog;

  if (!g_file_test (path, G_FILE_TEST_EXISTS)) {
    start (self, write_tiled, path);
    return;
  }

  dialog = cst_ask (self, _ ("Replace the Tiled Map?"), body, _ ("_Cancel"));
  g_object_set_data_full (G_OBJECT (dialog), PATH, g_steal_pointer (&path), g_free);
  cst_ask_add_answer (dialog, "replace", _ ("_Replace"), CST_ANSWER_DESTRUCTIVE, on_replace_tiled);
}

static void
choose_file (CstWindow *self, const char *suffix, CstPathFunc chosen)
{
  g_autofree char *title = cst_document_dup_title (cst_editor_get_document (self->editor));
  g_autofree char *pattern = g_strconcat ("*.", suffix, NULL);

  cst_choose_path (
    self, &(CstChoice){ CST_CHOOSE_NEW_FILE, _ ("Export"), pattern, { suffix }, title }, chosen);
}

/* A Tiled map is several files, and a sandbox that is granted one file hides those beside it. */
static void
export_record (CstWindow *self, GVariant *parameter)
{
  const char *suffix = g_variant_get_string (parameter, NULL);

  if (g_str_equal (suffix, "tmj"))
    cst_choose_path (self,
                     &(CstChoice){ CST_CHOOSE_FOLDER, _ ("Choose a Folder for the Tiled Map") },
                     on_tiled_folder_chosen);
  else if (g_str_equal (suffix, "bin"))
    choose_file (self, suffix, on_bytes_chosen);
  else if (g_str_equal (suffix, "png"))
    choose_file (self, suffix, on_picture_chosen);
  else
    choose_file (self, "json", on_json_chosen);
}

static void
export_design (CstWindow *self, GVariant *parameter)
{
  choose_file (self, "json", on_design_chosen);
}

static void
export_minimap (CstWindow *self, GVariant *parameter)
{
  choose_file (self, "png", on_minimap_chosen);
}

static void
export_picture (CstWindow *self, GVariant *parameter)
{
  cst_poster_dialog_present (GTK_WINDOW (self), self->editor);
}

const CstCommand cst_export_commands[] = {
  { "export", export_record, "s", cst_window_is_open },
  { "export-design", export_design, NULL, cst_window_shows_fought_castle },
  { "export-minimap", export_minimap, NULL, cst_window_shows_map },
  { "export-picture", export_picture, NULL, cst_window_is_open },
  { NULL },
};
