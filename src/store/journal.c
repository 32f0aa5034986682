#include "store/journal.h"

#include <glib/gi18n-lib.h>

#include "store/journal-format.h"
#include "store/lookup.h"

#define PATIENCE (3 * G_TIME_SPAN_SECOND)
/* The old and new bytes of the largest file, with room for the rest of a save. */
#define MAX_JOURNAL_SIZE (8 * (gsize) CST_MAX_FILE_SIZE)

static char *
own_path (const char *folder, const char *name)
{
  return g_build_filename (folder, CST_OWN_FOLDER, name, NULL);
}

static gboolean
write_in_place (const char *path, const CstChange *change, GError **error)
{
  g_autoptr (GArray) runs = cst_change_find_runs (change);
  g_autoptr (GFileIOStream) file = cst_disk_open (path, error);
  g_autofree char *name = g_filename_display_name (path);

  for (guint i = 0; file && i < runs->len; i++) {
    CstRun run = g_array_index (runs, CstRun, i);
    g_autoptr (GBytes) bytes = g_bytes_new_from_bytes (change->after, run.offset, run.size);

    if (!cst_disk_write_at (file, run.offset, bytes, error)) {
      g_prefix_error (error, _ ("Cannot write “%s”: "), name);
      return FALSE;
    }
  }
  return file && cst_disk_sync (path, error);
}

static gboolean
apply (const char *folder, const CstChange *change, GError **error)
{
  g_autofree char *path = g_build_filename (folder, change->path, NULL);
  g_autofree char *scratch = own_path (folder, "scratch");

  if (cst_change_is_in_place (change))
    return write_in_place (path, change, error);

  return change->after ? cst_disk_replace (path, change->after, scratch, error)
                       : cst_disk_remove (path, error);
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
  const char *relative = cst_journal_entry_get_path (entry);
  g_autofree char *path = g_build_filename (folder, relative, NULL);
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
  return now == before || apply (folder, &(CstChange){ relative, now, before }, error);
}

/* Last file first, which frees the space that a full disk needs for the rest. */
static gboolean
roll_back (const char *folder, GVariant *log, GPtrArray *notes, GError **error)
{
  g_autofree char *journal = own_path (folder, "journal");

  for (gsize i = g_variant_n_children (log); i > 0; i--) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (log, i - 1);

    if (!roll_back_file (folder, entry, notes, error))
      return FALSE;
  }
  return cst_disk_remove (journal, error);
}

static gboolean
set_aside (const char *folder, GBytes *file, const GError *cause, GPtrArray *notes, GError **error)
{
  g_autofree char *journal = own_path (folder, "journal");
  g_autofree char *aside = own_path (folder, "journal.unusable");
  g_autofree char *scratch = own_path (folder, "scratch");
  g_autofree char *name = g_filename_display_name (aside);

  g_ptr_array_add (notes, g_strdup_printf (_ ("An interrupted save cannot be rolled back. Its "
                                              "journal is kept as “%s”: %s"),
                                           name, cause->message));
  return cst_disk_replace (aside, file, scratch, error) && cst_disk_remove (journal, error);
}

static gboolean
has_journal (const char *folder)
{
  g_autofree char *journal = own_path (folder, "journal");

  return g_file_test (journal, G_FILE_TEST_EXISTS);
}

static gboolean
recover_locked (const char *folder, GPtrArray *notes, GError **error)
{
  g_autofree char *journal = own_path (folder, "journal");
  g_autoptr (GBytes) file = cst_disk_read (journal, MAX_JOURNAL_SIZE, error);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GVariant) log = file ? cst_journal_format_parse (file, &cause) : NULL;

  if (!log)
    return file && set_aside (folder, file, cause, notes, error);

  g_ptr_array_add (notes, g_strdup (_ ("A save was interrupted, and has been rolled back")));
  return roll_back (folder, log, notes, error);
}

CstLock *
cst_journal_lock (const char *folder, GPtrArray *notes, GError **error)
{
  g_autofree char *path = own_path (folder, NULL);
  g_autoptr (CstLock) lock = cst_lock_take (path, PATIENCE, error);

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

/* Renaming over a read-only file would succeed, so each file is asked before anything is done. */
static gboolean
check_writable (const char *folder, const CstChange *change, GError **error)
{
  g_autofree char *path = g_build_filename (folder, change->path, NULL);
  g_autoptr (GFileIOStream) file = change->before ? cst_disk_open (path, error) : NULL;

  return !change->before || file;
}

static gboolean
write_all (const char *folder, const CstChange *changes, guint n_changes, GError **error)
{
  g_autoptr (GBytes) log = cst_journal_format_write (changes, n_changes);
  g_autofree char *journal = own_path (folder, "journal");

  if (!apply (folder, &(CstChange){ CST_OWN_FOLDER "/journal", NULL, log }, error))
    return FALSE;

  for (guint i = 0; i < n_changes; i++)
    if (!apply (folder, &changes[i], error))
      return FALSE;

  /* Once the journal has gone the save stands, even if its going could not be synced. */
  if (!cst_disk_remove (journal, error) && has_journal (folder))
    return FALSE;

  g_clear_error (error);
  return TRUE;
}

gboolean
cst_journal_commit (const char *folder, const CstChange *changes, guint n_changes, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < n_changes; i++)
    if (!check_writable (folder, &changes[i], error))
      return FALSE;

  if (n_changes == 0 || write_all (folder, changes, n_changes, error))
    return TRUE;

  /* Should this fail too, the journal stays for the next open. */
  if (has_journal (folder))
    recover_locked (folder, notes, NULL);
  return FALSE;
}
