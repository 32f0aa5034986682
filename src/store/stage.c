#include "store/stage.h"

#include "store/lookup.h"

struct CstStage {
  char *folder;
  char *extra_folder;
  GPtrArray *files;
  GHashTable *by_name; /* by what was asked for, and by path; two names may mean one file */
};

static void
free_file (gpointer data)
{
  CstStaged *file = data;

  g_free (file->path);
  g_free (file->source);
  g_clear_pointer (&file->read, g_bytes_unref);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_clear_error (&file->error);
  g_free (file);
}

CstStage *
cst_stage_new (const char *folder, const char *extra_folder)
{
  CstStage *stage = g_rc_box_new (CstStage);

  *stage = (CstStage){
    .folder = g_strdup (folder),
    .extra_folder = g_strdup (extra_folder),
    .files = g_ptr_array_new_with_free_func (free_file),
    .by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  return stage;
}

CstStage *
cst_stage_ref (CstStage *stage)
{
  return g_rc_box_acquire (stage);
}

static void
clear_stage (gpointer data)
{
  CstStage *stage = data;

  g_free (stage->folder);
  g_free (stage->extra_folder);
  g_hash_table_unref (stage->by_name);
  g_ptr_array_unref (stage->files);
}

void
cst_stage_unref (CstStage *stage)
{
  g_rc_box_release_full (stage, clear_stage);
}

static CstStaged *
add_file (CstStage *stage, const char *path)
{
  CstStaged *file = g_new0 (CstStaged, 1);
  g_autofree char *inside = cst_lookup_join (stage->folder, path);

  file->path = g_strdup (path);
  if (g_file_test (inside, G_FILE_TEST_EXISTS)) {
    file->source = g_steal_pointer (&inside);
  } else if (stage->extra_folder && !strchr (path, '/')) {
    file->source = cst_lookup (stage->folder, stage->extra_folder, path);
    file->is_extra = file->source != NULL;
  }

  if (file->is_extra) {
    g_free (file->path);
    file->path = g_path_get_basename (file->source);
  }

  g_ptr_array_add (stage->files, file);
  g_hash_table_insert (stage->by_name, g_strdup (file->path), file);
  return file;
}

/* The file at exactly @path, which is also entered under @name. */
static CstStaged *
find_spelt (CstStage *stage, const char *name, const char *path)
{
  CstStaged *file = g_hash_table_lookup (stage->by_name, path);

  if (!file)
    file = add_file (stage, path);

  g_hash_table_insert (stage->by_name, g_strdup (name), file);
  return file;
}

CstStaged *
cst_stage_glance (CstStage *stage, const char *name)
{
  CstStaged *file = g_hash_table_lookup (stage->by_name, name);
  g_autofree char *spelt = NULL;

  if (file)
    return file;

  spelt = strchr (name, '/') ? cst_lookup_spell (stage->folder, name)
                             : cst_lookup_within (stage->folder, name);
  return find_spelt (stage, name, spelt ? spelt : name);
}

static CstStaged *
read_once (CstStaged *file)
{
  if (!file->is_read && file->source)
    file->read = cst_disk_read (file->source, CST_MAX_FILE_SIZE, &file->error);
  if (!file->is_read && file->read)
    file->bytes = g_bytes_ref (file->read);
  file->is_read = TRUE;
  return file;
}

CstStaged *
cst_stage_find (CstStage *stage, const char *name)
{
  return read_once (cst_stage_glance (stage, name));
}

/* A new id of the game's file whose key is @key, or is @key less its last suffix. */
static char *
dup_id_of_key (CstStage *stage, const char *key)
{
  g_autofree char *relative = g_strdelimit (g_strdup (key), "+", '/');
  g_autofree char *path = g_build_filename (stage->folder, relative, NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) && strchr (key, '.'))
    *strrchr (path, '.') = '\0';
  return cst_disk_dup_id (path);
}

gboolean
cst_stage_keys_match (CstStage *stage, const char *stored, const char *key)
{
  g_autofree char *stored_id = NULL;
  g_autofree char *id = NULL;

  if (g_ascii_strcasecmp (stored, key) != 0)
    return FALSE;
  if (g_str_equal (stored, key))
    return TRUE;

  stored_id = dup_id_of_key (stage, stored);
  id = dup_id_of_key (stage, key);
  return !*stored_id || !*id || g_str_equal (stored_id, id);
}

CstStaged *
cst_stage_find_own (CstStage *stage, const char *kind, const char *name)
{
  g_autofree char *asked = g_strjoin ("/", CST_OWN_FOLDER, kind, name, NULL);
  CstStaged *file = g_hash_table_lookup (stage->by_name, asked);
  g_autofree char *spelt = NULL;
  char *spelt_name;

  if (file)
    return read_once (file);

  spelt = cst_lookup_spell (stage->folder, asked);
  spelt_name = spelt + strlen (spelt) - strlen (name);
  if (!cst_stage_keys_match (stage, spelt_name, name))
    g_strlcpy (spelt_name, name, strlen (name) + 1);
  return read_once (find_spelt (stage, asked, spelt));
}

GPtrArray *
cst_stage_list_own (CstStage *stage, const char *kind)
{
  g_autofree char *folder = cst_own_path (stage->folder, kind);

  return cst_lookup_list (folder);
}

const char *
cst_stage_get_folder (CstStage *stage)
{
  return stage->folder;
}

const GPtrArray *
cst_stage_get_files (CstStage *stage)
{
  return stage->files;
}

gboolean
cst_stage_commit (CstStage *stage, CstLock **lock, GError **error)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (CstChange));
  guint n_copies = 0;

  for (guint i = 0; i < stage->files->len; i++) {
    const CstStaged *file = stage->files->pdata[i];
    CstChange change = { file->path, file->is_extra ? NULL : file->read, file->bytes };

    /* Names that were skipped because their file is held just now would be lost for no reason. */
    if (!cst_staged_is_changed (file) &&
        !g_error_matches (file->error, G_IO_ERROR, G_IO_ERROR_BUSY))
      continue;
    if (file->error) {
      g_propagate_error (error, g_error_copy (file->error));
      return FALSE;
    }
    change.is_shared =
      change.before && !cst_staged_is_own (file) && cst_disk_is_shared (file->source);
    /* Our own copies take the most space, so a full disk shows before the game is touched. */
    g_array_insert_val (changes, cst_staged_is_own (file) ? n_copies++ : changes->len, change);
  }
  return cst_journal_commit (stage->folder, lock, (const CstChange *) changes->data, changes->len,
                             error);
}

gboolean
cst_staged_is_own (const CstStaged *file)
{
  return cst_path_is_own (file->path);
}

gboolean
cst_staged_is_changed (const CstStaged *file)
{
  return !cst_contents_equal (file->read, file->bytes);
}

char *
cst_staged_dup_key (const CstStaged *file)
{
  return g_strdelimit (g_strdup (file->path), "/", '+');
}

void
cst_staged_forget (CstStaged *file)
{
  g_return_if_fail (!cst_staged_is_changed (file));

  g_clear_pointer (&file->read, g_bytes_unref);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_clear_error (&file->error);
  file->is_read = FALSE;
}

void
cst_staged_take (CstStaged *file, GBytes *bytes)
{
  g_clear_pointer (&file->bytes, g_bytes_unref);
  file->bytes = bytes;
}

void
cst_staged_patch (CstStaged *file, gsize offset, gconstpointer data, gsize size)
{
  gconstpointer now = g_bytes_get_region (file->bytes, size, offset, 1);
  gsize file_size;
  guint8 *contents;

  g_assert (now);
  if (memcmp (now, data, size) == 0)
    return;

  /* This copies the file only while something else still holds it. */
  contents = g_bytes_unref_to_data (file->bytes, &file_size);
  memcpy (contents + offset, data, size);
  file->bytes = g_bytes_new_take (contents, file_size);
}

gboolean
cst_contents_equal (GBytes *a, GBytes *b)
{
  return a == b || (a && b && g_bytes_equal (a, b));
}
