#include "project/files.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "format/error.h"
#include "project/project-private.h"
#include "store/lookup.h"

#define NOT_IN_FILE_NAMES "\\/:*?\"<>|" /* on Windows, where the game runs */

static const struct {
  const char *id, *label;
  guint n_slots;
} editions[] = {
  [CST_EDITION_UNKNOWN] = { "unknown", N_ ("Unknown edition") },
  [CST_EDITION_DOS] = { "dos", N_ ("DOS edition"), 40 },
  [CST_EDITION_WINDOWS] = { "windows", N_ ("Windows edition"), 80 },
};

/* A question mark stands for each of the variants: the seasons, or a castle's two sheets. */
static const struct {
  const char *pattern, *variants;
} art_files[] = {
  { "Base01.256", "-" },     { "Base1?.pl8", "abcd" }, { "Mtns1?.pl8", "abcd" },
  { "Roads1?.pl8", "abcd" }, { "Town1?.pl8", "abcd" }, { "Castle1?.pl8", "abcd" },
  { "T32_stn1.256", "-" },   { "T32_stn?.pl8", "12" }, { "T32_wod?.pl8", "12" },
  { "T32_bat1.256", "-" },   { "T32_bat1.pl8", "-" },
};

static void
free_game_file (gpointer data)
{
  CstGameFile *file = data;

  g_free (file->name);
  g_free (file->path);
  g_free (file->problem);
  g_free (file);
}

static CstGameFile *
add_file (GPtrArray *files, CstRole role, const char *path, gboolean is_extra)
{
  CstGameFile *file = g_new (CstGameFile, 1);
  GStatBuf status;

  *file = (CstGameFile){
    .name = g_filename_display_basename (path),
    .path = g_strdup (path),
    .role = cst_role_get_id (role),
    .size = g_stat (path, &status) == 0 ? status.st_size : 0,
    .is_extra = is_extra,
  };
  g_ptr_array_add (files, file);
  return file;
}

static void
add_art (GPtrArray *files, CstProject *project, const char *name)
{
  g_autofree char *path = cst_project_locate (project, name);
  g_autofree char *within = cst_lookup_within (cst_project_get_folder (project), name);

  if (path)
    add_file (files, CST_ROLE_ART, path, within == NULL);
}

static void
add_art_names (GPtrArray *names)
{
  for (guint i = 0; i < G_N_ELEMENTS (art_files); i++)
    for (const char *variant = art_files[i].variants; *variant; variant++)
      g_ptr_array_add (names, g_strdelimit (g_strdup (art_files[i].pattern), "?", *variant));
}

GPtrArray *
cst_project_list_files (CstProject *project)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (free_game_file);
  const GArray *sources = cst_project_get_sources (project);
  g_autoptr (GPtrArray) art = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < sources->len; i++) {
    CstSource source = g_array_index (sources, CstSource, i);
    const CstStaged *staged = cst_stage_glance (cst_project_get_stage (project), source.file);
    CstGameFile *file = add_file (files, source.role, staged->source, staged->is_extra);
    g_autoptr (GError) problem = NULL;

    if (!cst_role_check_named (source.role, cst_project_get_stage (project), source.file, &problem))
      file->problem = g_strdup (problem->message);
  }

  add_art_names (art);
  for (guint i = 0; i < art->len; i++)
    add_art (files, project, art->pdata[i]);
  return files;
}

GPtrArray *
cst_project_list_missing (CstProject *project)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (CstRole role = 0; role < CST_ROLE_UNKNOWN; role++)
    if (cst_role_get_file_name (role))
      g_ptr_array_add (names, g_strdup (cst_role_get_file_name (role)));
  add_art_names (names);

  for (guint i = names->len; i-- > 0;) {
    g_autofree char *path = cst_project_locate (project, names->pdata[i]);

    if (path)
      g_ptr_array_remove_index (names, i);
  }
  return names;
}

CstDocument *
cst_project_add_file (CstProject *project, CstRole role, const char *name, GError **error)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autofree char *stem = g_strstrip (g_strdup (name));
  g_autofree char *file =
    g_strconcat (stem, cst_role_matches (role, stem) ? NULL : cst_role_get_suffix (role), NULL);
  g_autofree char *path = g_build_filename (cst_project_get_folder (project), file, NULL);

  if (*file == '.' || strpbrk (file, NOT_IN_FILE_NAMES)) {
    cst_fail (error, CST_ERROR_USAGE, _ ("The file needs a name, without any of %s"),
              NOT_IN_FILE_NAMES);
    return NULL;
  }
  if (!cst_role_create_file (role, path, error))
    return NULL;

  cst_project_refresh (project);
  for (guint i = 0; i < documents->len; i++)
    if (g_str_equal (cst_document_get_file_name (documents->pdata[i]), file))
      return documents->pdata[i];

  cst_fail (error, CST_ERROR_BUSY, _ ("“%s” was made, but the folder could not be read again"),
            file);
  return NULL;
}

CstEdition
cst_project_get_edition (CstProject *project)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  guint n_slots = 0;

  for (guint i = 0; i < documents->len; i++)
    n_slots += cst_document_get_kind (documents->pdata[i])->is_map;

  for (CstEdition edition = 0; edition < G_N_ELEMENTS (editions); edition++)
    if (editions[edition].n_slots == n_slots)
      return edition;

  return CST_EDITION_UNKNOWN;
}

const char *
cst_edition_get_id (CstEdition edition)
{
  return editions[edition].id;
}

const char *
cst_edition_get_label (CstEdition edition)
{
  return _ (editions[edition].label);
}
