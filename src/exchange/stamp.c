#include "exchange/stamp.h"

#include "exchange/clip-json.h"
#include "exchange/file.h"
#include "json/json.h"

#define EXTENSION ".json"

static void
free_stamp (gpointer data)
{
  g_autofree CstStamp *stamp = data;

  g_free (stamp->id);
  g_free (stamp->name);
  cst_clip_free (stamp->clip);
}

char *
cst_stamps_dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "castellan", "stamps", NULL);
}

static char *
dup_path (const char *id)
{
  g_autofree char *folder = cst_stamps_dup_folder ();

  return g_build_filename (folder, id, NULL);
}

static CstStamp *
load_stamp (const char *id, GError **error)
{
  g_autofree char *path = dup_path (id);
  g_autoptr (JsonNode) root = cst_json_load (path, error);
  CstJson object = { root }, place;
  CstStamp stamp = { 0 };
  const char *name;

  if (!root)
    return NULL;

  place = cst_json_member (&object, "name");
  name = cst_json_get_string (&place, error);
  stamp.clip = name ? cst_clip_from_object (&object, error) : NULL;
  if (!stamp.clip) {
    cst_file_blame (path, error);
    return NULL;
  }

  stamp.id = g_strdup (id);
  stamp.name = g_strdup (name);
  return g_memdup2 (&stamp, sizeof stamp);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const CstStamp *const *) a)->name,
                         (*(const CstStamp *const *) b)->name);
}

GPtrArray *
cst_stamps_list (GPtrArray *warnings)
{
  g_autofree char *folder = cst_stamps_dup_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *stamps = g_ptr_array_new_with_free_func (free_stamp);
  const char *id;

  while (dir && (id = g_dir_read_name (dir))) {
    g_autoptr (GError) error = NULL;
    CstStamp *stamp = cst_lookup_has_suffix (id, EXTENSION) ? load_stamp (id, &error) : NULL;

    if (stamp)
      g_ptr_array_add (stamps, stamp);
    else if (error && warnings)
      g_ptr_array_add (warnings, g_strdup (error->message));
  }
  g_ptr_array_sort (stamps, compare_names);
  return stamps;
}

const CstStamp *
cst_stamps_find (const GPtrArray *stamps, const char *id)
{
  for (guint i = 0; i < stamps->len; i++) {
    const CstStamp *stamp = g_ptr_array_index (stamps, i);

    if (g_str_equal (stamp->id, id))
      return stamp;
  }
  return NULL;
}

gboolean
cst_stamp_keep (const CstClip *clip, const char *name, GError **error)
{
  g_autoptr (JsonObject) object = cst_clip_to_object (clip);
  g_autofree char *folder = cst_stamps_dup_folder ();
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *id = g_strconcat (uuid, EXTENSION, NULL);
  g_autofree char *path = dup_path (id);
  g_autoptr (GBytes) bytes = NULL;

  json_object_set_string_member (object, "name", name);
  bytes = cst_json_to_bytes (object);
  g_mkdir_with_parents (folder, 0700);
  return cst_file_write (path, bytes, error);
}

gboolean
cst_stamp_delete (const CstStamp *stamp, GError **error)
{
  g_autofree char *path = dup_path (stamp->id);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_delete (file, NULL, error);
}
