#include "store/journal.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/journal-format.h"
#include "store/lookup.h"

#define PATIENCE (3 * G_TIME_SPAN_SECOND)
/* The old and new bytes of the largest file, with room for the rest of a save. */
#define MAX_JOURNAL_SIZE (8 * (gsize) CST_MAX_FILE_SIZE)

char *
cst_own_path (const char *folder, const char *name)
{
  g_autofree char *path = g_strjoin ("/", CST_OWN_FOLDER, name, NULL);
  g_autofree char *spelt = cst_lookup_spell (folder, path);

  return cst_lookup_join (folder, spelt);
}

gboolean
cst_path_is_own (const char *path)
{
  return g_ascii_strncasecmp (path, CST_OWN_FOLDER "/", strlen (CST_OWN_FOLDER "/")) == 0;
}

static gboolean
write_runs (GFileIOStream *file, const CstChange *change, GError **error)
{
  g_autoptr (GArray) runs = NULL;

  if (!cst_change_is_in_place (change))
    return cst_disk_write_at (file, 0, change->after, error) &&
           g_seekable_truncate (G_SEEKABLE (file), (goffset) g_bytes_get_size (change->after), NULL,
                                error);

  runs = cst_change_find_runs (change);
  for (guint i = 0; i < runs->len; i++) {
    CstRun run = g_array_index (runs, CstRun, i);
    g_autoptr (GBytes) bytes = g_bytes_new_from_bytes (change->after, run.offset, run.size);

    if (!cst_disk_write_at (file, run.offset, bytes, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
write_in_place (const char *path, const CstChange *change, GError **error)
{
  g_autoptr (GFileIOStream) file = cst_disk_open (path, error);
  g_autofree char *name = g_filename_display_name (path);

  if (file && !write_runs (file, change, error)) {
    g_prefix_error (error, _ ("Cannot write “%s”: "), name);
    return FALSE;
  }
  return file && cst_disk_sync (path, error);
}

/* A link's target may lie on another disk, so its new contents are made ready beside it. */
static gboolean
replace (const char *folder, const CstChange *change, const char *path, GError **error)
{
  gboolean is_link = !cst_path_is_own (change->path) && cst_disk_is_link (path);
  g_autofree char *target = is_link ? cst_disk_resolve (path) : NULL;
  g_autofree char *scratch =
    target ? g_strconcat (target, ".castellan-part", NULL) : cst_own_path (folder, "scratch");

  return cst_disk_replace (target ? target : path, change->after, scratch, error);
}

static gboolean
apply (const char *folder, const CstChange *change, GError **error)
{
  g_autofree char *path = cst_lookup_join (folder, change->path);

  if (cst_change_is_in_place (change) || cst_change_is_rewrite (change))
    return write_in_place (path, change, error);

  return change->after ? replace (folder, change, path, error) : cst_disk_remove (path, error);
}

/* A journal may come in a folder from a stranger, along with links to anywhere. Through a link it
 * may reach only what looks like one of the game's files. */
static gboolean
may_touch (const char *folder, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *root = cst_disk_resolve (folder);
  g_autofree char *inside = g_strconcat (root, G_DIR_SEPARATOR_S, NULL);
  g_autofree char *target = cst_disk_resolve (path);

  if (!target)
    return strlen (parent) <= strlen (folder) || may_touch (folder, parent);

  return g_str_has_prefix (target, inside) || cst_lookup_is_game_name (target);
}

static gboolean
roll_back_file (const char *folder, GVariant *entry, GPtrArray *notes, GError **error)
{
  g_autofree char *relative = cst_lookup_spell (folder, cst_journal_entry_get_path (entry));
  g_autofree char *path = cst_lookup_join (folder, relative);
  g_autofree char *name = g_filename_display_name (relative);
  g_autoptr (GBytes) now = NULL;
  g_autoptr (GBytes) before = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) &&
      !(now = cst_disk_read (path, CST_MAX_FILE_SIZE, error)))
    return FALSE;

  if (!cst_journal_entry_revert (entry, now, &before) || !may_touch (folder, path)) {
    g_ptr_array_add (
      notes, g_strdup_printf (
               _ ("“%s” was changed after the interrupted save, and is left as it is"), name));
    return TRUE;
  }
  return now == before ||
         apply (folder, &(CstChange){ relative, now, before, cst_journal_entry_is_rewrite (entry) },
                error);
}

/* Last file first, which frees the space that a full disk needs for the rest. */
static gboolean
roll_back (const char *folder, GVariant *log, GPtrArray *notes, GError **error)
{
  for (gsize i = g_variant_n_children (log); i > 0; i--) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (log, i - 1);

    if (!roll_back_file (folder, entry, notes, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
set_aside (const char *folder, GBytes *file, const GError *cause, GPtrArray *notes, GError **error)
{
  g_autofree char *journal = cst_own_path (folder, "journal");
  g_autofree char *aside = cst_own_path (folder, "journal.unusable");
  g_autofree char *scratch = cst_own_path (folder, "scratch");
  g_autofree char *name = g_filename_display_name (aside);

  g_ptr_array_add (
    notes,
    g_strdup_printf (
      _ ("An interrupted save cannot be undone. Castellan’s notes on it are kept as “%s”: %s"),
      name, cause->message));
  return cst_disk_replace (aside, file, scratch, error) && cst_disk_remove (journal, error);
}

static gboolean
has_journal (const char *folder)
{
  g_autofree char *journal = cst_own_path (folder, "journal");

  return g_file_test (journal, G_FILE_TEST_EXISTS);
}

static gboolean
recover_locked (const char *folder, GPtrArray *notes, GError **error)
{
  g_autofree char *journal = cst_own_path (folder, "journal");
  g_autoptr (GBytes) file = cst_disk_read (journal, MAX_JOURNAL_SIZE, error);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GVariant) log = file ? cst_journal_format_parse (file, &cause) : NULL;

  if (!log)
    return file && set_aside (folder, file, cause, notes, error);

  g_ptr_array_add (notes, g_strdup (_ ("A save was interrupted, and has been rolled back")));
  return roll_back (folder, log, notes, error) && cst_disk_remove (journal, error);
}

CstLock *
cst_journal_lock (const char *folder, GPtrArray *notes, GError **error)
{
  g_autofree char *path = cst_own_path (folder, NULL);
  g_autoptr (CstLock) lock = cst_lock_take (path, PATIENCE, NULL, error);

  if (lock && has_journal (folder) && !recover_locked (folder, notes, error))
    return NULL;

  return g_steal_pointer (&lock);
}

gboolean
cst_journal_recover (const char *folder, GPtrArray *notes, GError **error)
{
  g_autoptr (CstLock) lock = NULL;

  if (!has_journal (folder))
    return TRUE;

  lock = cst_journal_lock (folder, notes, error);
  if (!lock)
    g_prefix_error (error, "%s", _ ("An unfinished save must be rolled back first: "));
  return lock != NULL;
}

gboolean
cst_journal_is_busy (const char *folder)
{
  g_autofree char *path = cst_own_path (folder, NULL);

  return cst_lock_is_taken (path);
}

gboolean
cst_journal_wait (const char *folder, GCancellable *cancellable, GError **error)
{
  g_autofree char *path = cst_own_path (folder, NULL);
  g_autoptr (CstLock) lock = NULL;

  if (!cst_lock_is_taken (path))
    return TRUE;

  lock = cst_lock_take (path, CST_LOCK_FOR_EVER, cancellable, error);
  return lock != NULL;
}

/* Renaming over a read-only file would succeed, so each file is asked before anything is done. */
static gboolean
check_writable (const char *folder, const CstChange *change, GError **error)
{
  g_autofree char *path = cst_lookup_join (folder, change->path);
  g_autoptr (GFileIOStream) file = change->before ? cst_disk_open (path, error) : NULL;

  return !change->before || file;
}

typedef struct {
  const char *folder;
  CstLock **lock;
  const CstChange *changes;
  guint n_changes;
  GBytes *log;
} Commit;

static gboolean
write_journal (const Commit *commit, GError **error)
{
  g_autofree char *path = cst_lookup_spell (commit->folder, CST_OWN_FOLDER "/journal");

  return apply (commit->folder, &(CstChange){ path, NULL, commit->log }, error);
}

static gboolean
is_undisturbed (const Commit *commit)
{
  return cst_lock_is_held (*commit->lock) && has_journal (commit->folder);
}

/* The first release knows only the system's lock. From beyond the portal it takes a save under way
 * for an interrupted one, and rolls it back. */
static gboolean
all_stand (const Commit *commit)
{
  for (const CstChange *change = commit->changes; change < commit->changes + commit->n_changes;
       change++) {
    g_autofree char *path = cst_lookup_join (commit->folder, change->path);
    g_autoptr (GBytes) now = cst_disk_read (path, CST_MAX_FILE_SIZE, NULL);

    if (!cst_change_stands (change, now))
      return FALSE;
  }
  return TRUE;
}

static gboolean
fail_disturbed (const Commit *commit, GError **error)
{
  g_autofree char *name = g_filename_display_name (commit->folder);

  return cst_fail (error, CST_ERROR_BUSY,
                   _ ("Another program broke in on the save in “%s”, so nothing was saved"), name);
}

static gboolean
write_all (const Commit *commit, GError **error)
{
  g_autofree char *journal = cst_own_path (commit->folder, "journal");

  if (!write_journal (commit, error))
    return FALSE;

  for (guint i = 0; i < commit->n_changes && is_undisturbed (commit); i++)
    if (!apply (commit->folder, &commit->changes[i], error))
      return FALSE;

  if (!is_undisturbed (commit))
    return fail_disturbed (commit, error);

  /* Once the journal has gone the save stands, even if its going could not be synced. */
  if (!cst_disk_remove (journal, error) && has_journal (commit->folder))
    return FALSE;

  g_clear_error (error);
  return (cst_lock_is_held (*commit->lock) && all_stand (commit)) || fail_disturbed (commit, error);
}

/* Should this fail too, the journal stays for the next open. */
static void
take_back (const Commit *commit, gboolean was_disturbed)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  if (!cst_lock_is_held (*commit->lock)) {
    g_clear_pointer (commit->lock, cst_lock_release);
    *commit->lock = cst_journal_lock (commit->folder, notes, NULL);
    was_disturbed = TRUE;
  }
  if (!*commit->lock)
    return;

  if (was_disturbed && !has_journal (commit->folder))
    write_journal (commit, NULL);
  if (has_journal (commit->folder))
    recover_locked (commit->folder, notes, NULL);
}

gboolean
cst_journal_commit (const char *folder, CstLock **lock, const CstChange *changes, guint n_changes,
                    GError **error)
{
  g_autoptr (GBytes) log = cst_journal_format_write (changes, n_changes);
  Commit commit = { folder, lock, changes, n_changes, log };
  g_autoptr (GError) cause = NULL;

  for (guint i = 0; i < n_changes; i++)
    if (!check_writable (folder, &changes[i], error))
      return FALSE;

  if (!cst_lock_is_held (*lock))
    return fail_disturbed (&commit, error);
  if (n_changes == 0 || write_all (&commit, &cause))
    return TRUE;

  take_back (&commit, g_error_matches (cause, CST_ERROR, CST_ERROR_BUSY));
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}
