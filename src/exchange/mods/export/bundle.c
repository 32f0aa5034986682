/* The zip for a friend. */
#include "exchange/mods/export/export.h"

#include "exchange/mods/export/changes.h"
#include "exchange/mods/export/readme.h"
#include "exchange/mods/export/scripts.h"
#include "exchange/zip.h"
#include "project/project-private.h"
#include "store/envelope.h"
#include "store/lookup.h"

#define ID_LENGTH 16

/* A mod's own names for its files must not reach the scripts, so they get numbers. */
static void
rename_added_files (const CstMod *mod, const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++) {
    CstModStep *step = steps->pdata[i];
    guint first = 0;

    if (!step->added_file)
      continue;

    while (((const CstModStep *) steps->pdata[first])->source.file != step->source.file)
      first++;
    g_free (step->added_file);
    step->added_file =
      g_strdup_printf ("m%.5s%02x%s", mod->id, first, cst_role_get_suffix (step->source.role));
  }
}

/* Whatever subfolder the author has a file in, the game looks in its own folder first. */
static const char *
get_name (const CstChangedFile *file)
{
  const char *slash = strrchr (file->path, '/');

  return slash ? slash + 1 : file->path;
}

/* The maps' file tells the edition even when the mod leaves it alone. */
static GBytes *
compose_installer (CstProject *project, const GPtrArray *files)
{
  const CstStaged *maps = cst_stage_find (cst_project_get_stage (project), CST_MAPS_FILE);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (CstScriptFile));
  g_autoptr (GString) contents = g_string_new (NULL);
  g_autofree char *id = NULL;
  gboolean has_maps = FALSE;

  for (guint i = 0; i < files->len; i++) {
    const CstChangedFile *file = files->pdata[i];
    g_autofree char *checksum = cst_checksum (file->bytes);
    CstScriptFile entry = { get_name (file), file->original_size, TRUE,
                            file->added_by && file->added_by->source.role == CST_ROLE_SAVE };

    g_array_append_val (entries, entry);
    g_string_append_printf (contents, "%s %s\n", entry.name, checksum);
    has_maps |= cst_role_matches (CST_ROLE_MAPS, entry.name);
  }
  if (!has_maps && maps->bytes)
    g_array_append_vals (entries, &(CstScriptFile){ CST_MAPS_FILE, g_bytes_get_size (maps->bytes) },
                         1);

  id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, contents->str, -1);
  id[ID_LENGTH] = '\0';
  return cst_script_new_install (id, (const CstScriptFile *) entries->data, entries->len);
}

static void
add_new (CstZip *zip, const char *name, GBytes *new_contents)
{
  cst_zip_add (zip, name, new_contents);
  g_bytes_unref (new_contents);
}

GStrv
cst_mod_export_zip (const CstMod *mod, CstProject *project, int slot, gboolean force,
                    const char *path, GError **error)
{
  g_autoptr (GPtrArray) steps = cst_mod_plan_afresh (mod, project, slot, force, error);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (GBytes) bytes = NULL;
  CstZip *zip;

  if (!steps)
    return NULL;

  rename_added_files (mod, steps);
  files = cst_changed_files_list (project, steps, error);
  if (!files)
    return NULL;

  zip = cst_zip_new ();
  add_new (zip, "README.html", cst_readme_new_page (mod, cst_project_get_edition (project), steps));
  add_new (zip, CST_README_PICTURE, cst_readme_new_picture (steps));
  add_new (zip, "install.bat", compose_installer (project, files));
  add_new (zip, "uninstall.bat", cst_script_new_uninstall ());
  add_new (zip, "mod" CST_MOD_EXTENSION, cst_mod_to_bytes (mod));
  for (guint i = 0; i < files->len; i++) {
    const CstChangedFile *file = files->pdata[i];
    g_autofree char *name = g_strconcat (CST_SCRIPT_FILES "/", get_name (file), NULL);

    cst_zip_add (zip, name, file->bytes);
    g_strv_builder_add (names, get_name (file));
  }

  bytes = cst_zip_end (zip);
  return cst_file_write (path, bytes, error) ? g_strv_builder_end (names) : NULL;
}
