#include "campaign/save/new/file.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/model/access.h"
#include "format/error.h"
#include "store/disk.h"
#include "store/lookup.h"

#define SUFFIX ".sav"
#define DOS_STEM_LENGTH 8

GBytes *
cst_live_to_file (const CstRecord *live)
{
  guint8 *file = g_memdup2 (g_bytes_get_data (live->save, NULL), CST_SAVE_SIZE);

  for (const CstLiveRun *run = cst_live_runs; run < cst_live_runs + CST_N_LIVE_RUNS; run++)
    memcpy (file + run->in_file, live->bytes + run->in_record, run->size);
  return g_bytes_new_take (file, CST_SAVE_SIZE);
}

CstRecord *
cst_live_from_file (GBytes *file)
{
  const guint8 *bytes = g_bytes_get_data (file, NULL);
  CstRecord *live;

  g_return_val_if_fail (g_bytes_get_size (file) == CST_SAVE_SIZE, NULL);

  live = cst_record_new ((CstRecordId){ CST_KIND_LIVE });
  live->save = g_bytes_ref (file);
  for (const CstLiveRun *run = cst_live_runs; run < cst_live_runs + CST_N_LIVE_RUNS; run++)
    memcpy (live->bytes + run->in_record, bytes + run->in_file, run->size);
  return live;
}

guint
cst_live_get_slot (const CstRecord *live)
{
  return cst_live_word (&live->live, CST_GAME_MAP_SLOT);
}

void
cst_live_set_slot (CstRecord *live, guint slot)
{
  cst_live_set_word (&live->live, CST_GAME_MAP_SLOT, slot);
}

gboolean
cst_save_name_is_rotated (const char *name)
{
  static const char *const rotated[] = { "lastturn.sav", "old_turn.sav", "safeturn.sav", NULL };
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_strv_contains (rotated, lower);
}

gboolean
cst_save_check_name (const char *name, GError **error)
{
  g_autofree char *shown = g_filename_display_name (name);

  if (!cst_lookup_has_suffix (name, SUFFIX))
    return cst_fail (error, CST_ERROR_USAGE,
                     _ ("The game would not list “%s”: the name must end in .sav"), shown);

  return !cst_save_name_is_rotated (name) ||
         cst_fail (error, CST_ERROR_REFUSED,
                   _ ("The game writes over “%s” every turn; choose another name"), shown);
}

gboolean
cst_save_check_new (const char *folder, const char *name, GError **error)
{
  g_autofree char *taken = cst_lookup_child (folder, name);
  g_autofree char *shown = taken ? g_filename_display_name (taken) : NULL;

  if (!cst_save_check_name (name, error))
    return FALSE;
  if (name[0] == '.' || strpbrk (name, "/\\:*?\"<>|"))
    return cst_fail (error, CST_ERROR_USAGE, _ ("Give it a name of letters and digits"));

  return !taken ||
         cst_fail (error, CST_ERROR_REFUSED,
                   _ ("There is a saved game called “%s” already; choose another name"), shown);
}

char *
cst_save_complete_name (const char *typed)
{
  g_autofree char *name = g_strstrip (g_strdup (typed));

  return g_strconcat (name, cst_lookup_has_suffix (name, SUFFIX) ? "" : SUFFIX, NULL);
}

static char *
make_stem (const char *wish)
{
  g_autofree char *valid = g_utf8_make_valid (wish, -1);
  g_autofree char *ascii = g_str_to_ascii (valid, "C");
  GString *stem = g_string_new (NULL);

  if (cst_lookup_is_save_name (ascii))
    *strrchr (ascii, '.') = '\0';
  for (const char *c = ascii; *c; c++)
    if (g_ascii_isalnum (*c) || *c == '_')
      g_string_append_c (stem, g_ascii_tolower (*c));
  if (stem->len == 0)
    g_string_append (stem, "scenario");
  return g_string_free (stem, FALSE);
}

char *
cst_save_suggest_name (const char *folder, const char *wish)
{
  g_autofree char *stem = make_stem (wish);
  const char *gap = g_ascii_isdigit (stem[strlen (stem) - 1]) ? "_" : "";

  for (guint number = 1;; number++) {
    g_autofree char *digits = number > 1 ? g_strdup_printf ("%s%u", gap, number) : g_strdup ("");
    g_autofree char *name =
      g_strdup_printf ("%.*s%s" SUFFIX, DOS_STEM_LENGTH - (int) strlen (digits), stem, digits);
    g_autofree char *taken = cst_lookup_child (folder, name);

    if (!taken && !cst_save_name_is_rotated (name))
      return g_steal_pointer (&name);
  }
}

gboolean
cst_save_write (const char *path, GBytes *file, gboolean may_replace, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *taken = cst_lookup_child (folder, name);
  g_autofree char *spelt = g_build_filename (folder, taken ? taken : name, NULL);

  return (may_replace ? cst_save_check_name (name, error)
                      : cst_save_check_new (folder, name, error)) &&
         cst_file_write (spelt, file, error);
}
