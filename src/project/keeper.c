#include "project/keeper.h"

#include <glib/gstdio.h>

#include "format/save-game.h"
#include "store/lookup.h"
#include "store/place.h"
#include "json/record.h"

#define MOMENT_FORMAT "%Y-%m-%d-%H%M%S"
#define MOMENT_PATTERN "^(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d)(\\d\\d)(\\d\\d)(?:-(\\d{1,6}))?$"
#define SUFFIX ".json"

static const char *const shelves[] = { [FALSE] = "replaced", [TRUE] = "saved" };

/* One write can keep several versions of a record. All but the one that was on disk have their
 * cause in their file's name. */
static const struct {
  const char *id;
  gboolean is_in_name;
} causes[CST_N_CAUSES] = {
  [CST_CAUSE_SAVE] = { "save" },
  [CST_CAUSE_RESTORE] = { "restore" },
  [CST_CAUSE_MOD_INSTALL] = { "mod-install" },
  [CST_CAUSE_MOD_REMOVAL] = { "mod-removal" },
  [CST_CAUSE_MERGE] = { "merge" },
  [CST_CAUSE_CONFLICT] = { "conflict" },
  [CST_CAUSE_UNSAVED] = { "unsaved", TRUE },
  [CST_CAUSE_REWRITTEN] = { "rewritten", TRUE },
  [CST_CAUSE_FORMER_ORIGINAL] = { "former-original", TRUE },
  [CST_CAUSE_ORIGINAL] = { "original" },
};

struct CstKeeper {
  CstStage *stage;
  char *moment; /* NULL until something is kept */
  gboolean has_replaced;
};

const char *
cst_cause_get_id (CstCause cause)
{
  return causes[cause].id;
}

static void
free_kept_file (gpointer data)
{
  CstKeptFile *file = data;

  g_free (file->path);
  g_free (file->key);
  g_free (file->moment);
  g_date_time_unref (file->time);
  g_free (file);
}

/* NULL when @moment is not a name that we give. */
static GDateTime *
parse_moment (const GRegex *pattern, const char *moment, guint *serial)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *time = NULL;
  g_autofree char *number = NULL;

  if (!g_regex_match (pattern, moment, 0, &match))
    return NULL;

  time = g_match_info_expand_references (match, "\\1T\\2:\\3:\\4", NULL);
  number = g_match_info_fetch (match, 5);
  *serial = number && *number ? (guint) g_ascii_strtoull (number, NULL, 10) : 1;
  return g_date_time_new_from_iso8601 (time, zone);
}

static char *
dup_key (const char *name)
{
  char *key = g_strndup (name, strlen (name) - strlen (SUFFIX));
  char *last = strrchr (key, '.');

  for (CstCause cause = 0; last && cause < CST_N_CAUSES; cause++)
    if (causes[cause].is_in_name && g_ascii_strcasecmp (last + 1, causes[cause].id) == 0)
      *last = '\0';
  return key;
}

static void
add_moment (GPtrArray *files, const char *shelf, CstKeptFile moment)
{
  g_autofree char *folder = g_build_filename (shelf, moment.moment, NULL);
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);

  for (guint i = 0; i < names->len; i++) {
    gboolean is_whole = cst_lookup_is_save_name (names->pdata[i]);
    CstKeptFile *file;

    if (!is_whole && !cst_lookup_has_suffix (names->pdata[i], SUFFIX))
      continue;

    file = g_memdup2 (&moment, sizeof moment);
    file->path = g_build_filename (folder, names->pdata[i], NULL);
    file->key = is_whole ? g_strdup (names->pdata[i]) : dup_key (names->pdata[i]);
    file->moment = g_strdup (moment.moment);
    g_date_time_ref (file->time);
    g_ptr_array_add (files, file);
  }
}

/* Within one moment unsaved work is the latest, and its name the last. */
static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const CstKeptFile *first = *(CstKeptFile *const *) a, *second = *(CstKeptFile *const *) b;
  int order = g_date_time_compare (second->time, first->time);

  if (order == 0)
    order = (int) second->serial - (int) first->serial;
  return order != 0 ? order
                    : strcmp (strrchr (second->path, G_DIR_SEPARATOR),
                              strrchr (first->path, G_DIR_SEPARATOR));
}

GPtrArray *
cst_kept_files_list (const char *folder)
{
  g_autoptr (GRegex) pattern = g_regex_new (MOMENT_PATTERN, G_REGEX_RAW, 0, NULL);
  GPtrArray *files = g_ptr_array_new_with_free_func (free_kept_file);

  for (gboolean is_of_save = FALSE; is_of_save <= TRUE; is_of_save++) {
    g_autofree char *shelf = cst_own_path (folder, shelves[is_of_save]);
    g_autoptr (GPtrArray) moments = cst_lookup_list (shelf);

    for (guint i = 0; i < moments->len; i++) {
      CstKeptFile moment = { .moment = moments->pdata[i], .is_of_save = is_of_save };
      g_autoptr (GDateTime) time = parse_moment (pattern, moment.moment, &moment.serial);

      moment.time = time;
      if (time)
        add_moment (files, shelf, moment);
    }
  }
  g_ptr_array_sort (files, compare_newest_first);
  return files;
}

CstKeeper *
cst_keeper_new (CstStage *stage)
{
  return g_memdup2 (&(CstKeeper){ stage }, sizeof (CstKeeper));
}

void
cst_keeper_free (CstKeeper *keeper)
{
  g_free (keeper->moment);
  g_free (keeper);
}

/* A new name by the time, which sorts after the others of this second. */
static char *
choose_moment (const char *folder)
{
  g_autoptr (GPtrArray) files = cst_kept_files_list (folder);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *second = g_date_time_format (now, MOMENT_FORMAT);

  for (guint i = 0; i < files->len; i++) {
    const CstKeptFile *file = files->pdata[i];

    if (g_str_has_prefix (file->moment, second))
      return g_strdup_printf ("%s-%u", second, file->serial + 1);
  }
  return g_steal_pointer (&second);
}

void
cst_keeper_keep (CstKeeper *keeper, CstPlace place, const CstRecord *record, CstCause cause,
                 const char *detail, const char *game)
{
  g_autoptr (JsonObject) json = cst_record_to_json (record);
  JsonObject *kept = cst_json_add_object (json, CST_KEPT_KEY);
  g_autofree char *own_game = cst_save_dup_game_id (record->save);
  g_autofree char *key = cst_place_dup_key (place, keeper->stage);
  g_autofree char *name = NULL;

  json_object_set_string_member (kept, CST_KEPT_CAUSE, causes[cause].id);
  json_object_set_string_member (kept, CST_KEPT_DETAIL, detail ? detail : "");
  json_object_set_string_member (kept, CST_KEPT_GAME, game ? game : own_game);
  json_object_set_int_member (kept, CST_KEPT_SIZE,
                              (gint64) cst_layout_of (record->id.kind)->total_size);

  if (!keeper->moment)
    keeper->moment = choose_moment (cst_stage_get_folder (keeper->stage));
  name = g_strconcat (keeper->moment, "/", key, causes[cause].is_in_name ? "." : "",
                      causes[cause].is_in_name ? causes[cause].id : "", SUFFIX, NULL);
  cst_staged_take (cst_stage_find_own (keeper->stage, shelves[cause == CST_CAUSE_SAVE], name),
                   cst_json_to_bytes (json));
  keeper->has_replaced |= cause != CST_CAUSE_SAVE;
}

char *
cst_keeper_dup_folder (CstKeeper *keeper)
{
  g_autofree char *shelf = cst_own_path (cst_stage_get_folder (keeper->stage), shelves[FALSE]);

  return keeper->has_replaced ? g_build_filename (shelf, keeper->moment, NULL) : NULL;
}

/* Its folder goes with the last file. */
static void
remove_kept_file (const CstKeptFile *file)
{
  g_autofree char *folder = g_path_get_dirname (file->path);

  g_remove (file->path);
  g_rmdir (folder);
}

/* Returns how much of @room is left. */
static goffset
prune_shelf (const CstKeeper *keeper, const GPtrArray *files, gboolean is_of_save, goffset room)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < files->len; i++) {
    const CstKeptFile *file = files->pdata[i];
    gsize count = GPOINTER_TO_SIZE (g_hash_table_lookup (counts, file->key)) + 1;

    if (file->is_of_save != is_of_save)
      continue;

    g_hash_table_insert (counts, file->key, GSIZE_TO_POINTER (count));
    if (count <= CST_MAX_VERSIONS)
      room -= MAX (cst_disk_measure (file->path), 0);
    if ((count > CST_MAX_VERSIONS || room < 0) && !g_str_equal (file->moment, keeper->moment))
      remove_kept_file (file);
  }
  return room;
}

void
cst_keeper_prune (CstKeeper *keeper)
{
  g_autoptr (GPtrArray) files = NULL;
  goffset room;

  if (!keeper->moment)
    return;

  /* Each shelf is sure of half the room, and saves may use what the other leaves. */
  files = cst_kept_files_list (cst_stage_get_folder (keeper->stage));
  room = prune_shelf (keeper, files, FALSE, CST_MAX_VERSIONS_SIZE / 2);
  prune_shelf (keeper, files, TRUE, CST_MAX_VERSIONS_SIZE / 2 + MAX (room, 0));
}

gboolean
cst_keeper_keep_save (const char *path, char **kept, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CstStage) stage = cst_stage_new (folder, NULL);
  g_autoptr (CstLock) lock = NULL;
  g_autofree char *moment = NULL;
  g_autofree char *kept_name = NULL;
  const CstStaged *file = cst_stage_glance (stage, name);
  CstStaged *copy;

  *kept = NULL;
  if (!file->source)
    return TRUE;
  if (!(lock = cst_journal_lock (folder, notes, error)))
    return FALSE;
  if (cst_stage_find (stage, name)->error) {
    g_propagate_error (error, g_error_copy (file->error));
    return FALSE;
  }

  moment = choose_moment (folder);
  kept_name = g_strconcat (moment, "/", file->path, NULL);
  copy = cst_stage_find_own (stage, shelves[FALSE], kept_name);
  cst_staged_take (copy, g_bytes_ref (file->bytes));
  if (!cst_stage_commit (stage, &lock, error))
    return FALSE;

  cst_keeper_prune (&(CstKeeper){ stage, moment });
  *kept = g_build_filename (folder, copy->path, NULL);
  return TRUE;
}
