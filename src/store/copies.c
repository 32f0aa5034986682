#include "store/copies.h"

#include <glib/gi18n-lib.h>

#include "format/eng.h"
#include "store/lookup.h"
#include "store/role.h"

static const char *const folders[] = { [FALSE] = "originals", [TRUE] = "created" };

CstStaged *
cst_copies_find (CstStage *stage, const CstStaged *file, gboolean is_created)
{
  g_autofree char *key = cst_staged_dup_key (file);

  return cst_stage_find_own (stage, folders[!!is_created], key);
}

GPtrArray *
cst_copies_list (CstStage *stage)
{
  GPtrArray *paths = cst_stage_list_own (stage, folders[FALSE]);

  g_ptr_array_extend_and_steal (paths, cst_stage_list_own (stage, folders[TRUE]));
  for (guint i = 0; i < paths->len; i++)
    if (!cst_stage_glance (stage, paths->pdata[i])->source)
      g_strdelimit (paths->pdata[i], "+", '/');
  return paths;
}

static void
trim_names (CstStage *stage)
{
  CstStaged *file = cst_stage_find (stage, CST_NAMES_FILE);
  GBytes *original = cst_copies_find (stage, file, FALSE)->bytes;

  if (cst_staged_is_changed (file) && original && cst_eng_validate (original, NULL))
    cst_staged_take (file, cst_eng_trim (file->bytes, original));
}

/* An empty file, whose being there means that the user has been told. */
static CstStaged *
find_link_mark (CstStage *stage, const CstStaged *file)
{
  g_autofree char *key = cst_staged_dup_key (file);

  return cst_stage_find_own (stage, "linked", key);
}

/* A new sentence on where else a change to @file shows, or NULL. */
static char *
describe_link (CstStage *stage, const CstStaged *file)
{
  g_autofree char *root = cst_disk_resolve (cst_stage_get_folder (stage));
  g_autofree char *inside = g_strconcat (root, G_DIR_SEPARATOR_S, NULL);
  g_autofree char *target = file->is_extra ? NULL : cst_disk_resolve (file->source);
  g_autofree char *name = g_filename_display_name (file->path);
  g_autofree char *shown = target ? g_filename_display_name (target) : NULL;

  if (root && target && !g_str_has_prefix (target, inside))
    return g_strdup_printf (_ ("“%s” is reached through a link, so edits to it change “%s” in "
                               "another folder"),
                            name, shown);
  if (target && cst_disk_is_shared (target))
    return g_strdup_printf (_ ("“%s” has a hard link, so edits to it also show under its other "
                               "name, which may be in another folder"),
                            name);
  return NULL;
}

static void
tell_of_link (CstStage *stage, const CstStaged *file, GPtrArray *notes)
{
  CstStaged *mark = find_link_mark (stage, file);
  char *note = mark->source ? NULL : describe_link (stage, file);

  if (note) {
    g_ptr_array_add (notes, note);
    cst_staged_take (mark, g_bytes_new (NULL, 0));
  }
}

static void
settle_file (CstStage *stage, CstStaged *file, gboolean is_restoring, GPtrArray *notes)
{
  gboolean is_created = file->is_extra || cst_copies_find (stage, file, TRUE)->bytes;
  CstStaged *copy = cst_copies_find (stage, file, is_created);
  g_autofree char *name = g_filename_display_name (file->path);

  if (!is_restoring)
    tell_of_link (stage, file, notes);

  if (!copy->bytes && is_restoring) {
    g_ptr_array_add (notes, g_strdup_printf (_ ("“%s” may not be wholly restored: Castellan’s copy "
                                                "from before its first change is missing"),
                                             name));
  } else if (!copy->bytes && !copy->error) {
    cst_staged_take (copy, g_bytes_ref (file->read));
  } else if (cst_contents_equal (copy->bytes, file->bytes) &&
             !(is_created && cst_role_identify (file) == CST_ROLE_MINIMAPS)) {
    cst_staged_take (copy, NULL);
    cst_staged_take (find_link_mark (stage, file), NULL);
    if (is_created)
      cst_staged_take (file, NULL);
  }
}

void
cst_copies_settle (CstStage *stage, gboolean is_restoring, GPtrArray *notes)
{
  const GPtrArray *files = cst_stage_get_files (stage);

  trim_names (stage);
  for (guint i = 0; i < files->len; i++) {
    CstStaged *file = files->pdata[i];

    if (!cst_staged_is_own (file) && file->read && file->bytes && cst_staged_is_changed (file))
      settle_file (stage, file, is_restoring, notes);
  }
}

char *
cst_copies_describe_difference (CstStage *stage, const CstStaged *file)
{
  const CstStaged *copy = cst_copies_find (stage, file, FALSE);
  g_autofree char *name = g_filename_display_name (file->path);
  g_autofree char *kept = copy->source ? g_filename_display_name (copy->source) : NULL;

  if (file->source && !file->is_extra && cst_copies_find (stage, file, TRUE)->source)
    return g_strdup_printf (_ ("“%s” was made by Castellan, and is not removed: it has been "
                               "changed since, or Castellan’s notes on it are lost"),
                            name);
  if (!kept || cst_contents_equal (copy->bytes, file->bytes))
    return NULL;

  return g_strdup_printf (_ ("“%s” is not as it was before Castellan’s first change: another "
                             "program has changed it, or Castellan’s notes on it are lost. The "
                             "copy from then is “%s”"),
                          name, kept);
}
