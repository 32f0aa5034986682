#include "exchange/mods/export/export.h"

#include <glib/gi18n-lib.h>

#include "exchange/mods/export/changes.h"
#include "exchange/mods/export/readme.h"
#include "format/error.h"
#include "store/lookup.h"

#define NOTE_NAME "README-mod.txt"

/* The folder itself or its pl8 subfolder, where the game would find the files as well. */
static gboolean
is_searched_by_game (CstProject *project, const char *folder)
{
  g_autofree char *target = cst_disk_resolve (folder);
  g_autofree char *source = cst_disk_resolve (cst_project_get_folder (project));
  g_autofree char *art = g_build_filename (source, CST_ART_FOLDER, NULL);

  return target && source && (g_str_equal (target, source) || !g_ascii_strcasecmp (target, art));
}

/* Nothing in the folder is written over with other bytes, in case it is somebody's game. */
static gboolean
check_target (CstProject *project, const char *folder, const GPtrArray *files, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);
  g_autoptr (CstStage) present = cst_stage_new (folder, NULL);

  if (!*folder)
    return cst_fail (error, CST_ERROR_USAGE, _ ("The files need a folder to go to"));
  if (is_searched_by_game (project, folder))
    return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is the game’s own folder"), name);

  for (guint i = 0; i < files->len; i++) {
    const CstChangedFile *file = files->pdata[i];
    g_autofree char *base = g_filename_display_basename (file->path);
    const CstStaged *there = cst_stage_find (present, base);

    if (there->source && !cst_contents_equal (there->bytes, file->bytes))
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("“%s” already holds another “%s”. Choose an empty folder"), name, base);
  }
  return TRUE;
}

static gboolean
write_file (const char *folder, const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *scratch = g_strconcat (path, ".part", NULL);

  return cst_disk_replace (path, bytes, scratch, error);
}

static GStrv
write_files (const char *folder, const GPtrArray *files, GBytes *note, GError **error)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < files->len; i++) {
    const CstChangedFile *file = files->pdata[i];

    if (!write_file (folder, file->path, file->bytes, error))
      return NULL;
    g_strv_builder_add (names, file->path);
  }
  return write_file (folder, NOTE_NAME, note, error) ? g_strv_builder_end (names) : NULL;
}

GStrv
cst_mod_export_files (const CstMod *mod, CstProject *project, int slot, gboolean force,
                      const char *folder, GError **error)
{
  g_autoptr (GPtrArray) steps = cst_mod_plan_afresh (mod, project, slot, force, error);
  g_autoptr (GPtrArray) files = steps ? cst_changed_files_list (project, steps, error) : NULL;
  g_autoptr (GBytes) note = NULL;

  if (!files || !check_target (project, folder, files, error))
    return NULL;

  note = cst_readme_new_note (mod, cst_project_get_edition (project), files);
  return write_files (folder, files, note, error);
}
