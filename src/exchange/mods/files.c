/* Export Game Files: a mod as whole files, for players who have the game but not this editor. */
#include <glib/gi18n-lib.h>

#include "exchange/mods/install.h"
#include "format/error.h"
#include "project/files.h"
#include "project/saving.h"
#include "store/lookup.h"
#include "store/originals.h"

#define NOTE_NAME "README-mod.txt"

/* The folder as it would be with the steps' records, or else with the originals in their place. */
static CstSaving *
rehearse (CstProject *project, const GPtrArray *steps, gboolean with_mod, GError **error)
{
  g_autoptr (CstSaving) saving = cst_saving_rehearse (project, error);

  for (guint i = 0; saving && i < steps->len; i++) {
    const CstModStep *step = steps->pdata[i];

    if (!cst_saving_put (saving, step->target,
                         with_mod ? step->record : cst_document_get_original (step->target), error))
      return NULL;
  }

  if (saving)
    cst_originals_settle (cst_saving_get_stage (saving));
  return g_steal_pointer (&saving);
}

/* The mod's author has it in their own game already, so files are compared with the original game
 * as well as with the present one. */
static GPtrArray *
list_changed (CstStage *with_mod, CstStage *without)
{
  const GPtrArray *files = cst_stage_get_files (with_mod);
  GPtrArray *changed = g_ptr_array_new ();

  for (guint i = 0; i < files->len; i++) {
    CstStaged *file = files->pdata[i];

    if (!cst_staged_is_own (file) && file->bytes &&
        (cst_staged_is_changed (file) ||
         !cst_contents_equal (file->bytes, cst_stage_find (without, file->path)->bytes)))
      g_ptr_array_add (changed, file);
  }
  return changed;
}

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
    const CstStaged *file = files->pdata[i];
    g_autofree char *base = g_filename_display_basename (file->path);
    const CstStaged *there = cst_stage_find (present, base);

    if (there->source && !cst_contents_equal (there->bytes, file->bytes))
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("“%s” already holds another “%s”. Choose an empty folder"), name, base);
  }
  return TRUE;
}

static GBytes *
compose_note (const CstMod *mod, CstEdition edition, const GPtrArray *files)
{
  g_autoptr (GString) note = g_string_new (NULL);

  g_string_append_printf (note, "%s%s%s\n\n", mod->name, *mod->version ? " " : "", mod->version);
  if (*mod->author)
    g_string_append_printf (note, "%s\n\n", mod->author);
  if (*mod->description)
    g_string_append_printf (note, "%s\n\n", mod->description);
  g_string_append_printf (note,
                          _ ("These files are for Lords of the Realm II (%s). They suit only the "
                             "same edition and language as the game that they were made from."),
                          cst_edition_get_label (edition));
  g_string_append_printf (note, "\n\n%s\n\n",
                          _ ("Back up your own copy of each file below, if you have one. Then copy "
                             "these into the game’s folder. To remove the mod, delete them and put "
                             "your copies back."));
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_filename_display_name (((const CstStaged *) files->pdata[i])->path);

    g_string_append_printf (note, "    %s\n", name);
  }

  /* Its readers are on Windows. */
  g_string_replace (note, "\n", "\r\n", 0);
  return g_string_free_to_bytes (g_steal_pointer (&note));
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
    const CstStaged *file = files->pdata[i];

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
  g_autoptr (GPtrArray) steps = cst_mod_plan_playable (mod, project, slot, force, error);
  g_autoptr (CstSaving) with_mod = steps ? rehearse (project, steps, TRUE, error) : NULL;
  g_autoptr (CstSaving) without = with_mod ? rehearse (project, steps, FALSE, error) : NULL;
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (GBytes) note = NULL;

  if (!without)
    return NULL;

  files = list_changed (cst_saving_get_stage (with_mod), cst_saving_get_stage (without));
  if (files->len == 0) {
    cst_fail (error, CST_ERROR_REFUSED, _ ("The mod changes nothing in this game"));
    return NULL;
  }
  if (!check_target (project, folder, files, error))
    return NULL;

  cst_project_tell (project, cst_saving_get_notes (with_mod));
  note = compose_note (mod, cst_project_get_edition (project), files);
  return write_files (folder, files, note, error);
}
