#include "project/desk.h"

#include <glib/gstdio.h>

#include "store/disk.h"
#include "store/envelope.h"
#include "store/lookup.h"
#include "store/stored.h"

#define KIND "draft"
#define VERSION 2
#define SCRATCH "scratch"

/* Both start with what was opened, and its folder. Version 1 goes on with the checksum of the base
 * and the work; version 2 with the folder's id, the base, the work and the base's whole save. */
static const char *const types[] = { "(ayaysay)", "(ayays" CST_STORED_TYPE CST_STORED_TYPE "ay)",
                                     NULL };

void
cst_draft_free (CstDraft *draft)
{
  g_free (draft->key);
  g_free (draft->opened);
  g_free (draft->folder);
  g_free (draft->folder_id);
  g_free (draft->path);
  g_clear_pointer (&draft->base, cst_record_unref);
  g_clear_pointer (&draft->record, cst_record_unref);
  g_clear_pointer (&draft->contents, g_variant_unref);
  g_free (draft);
}

static gboolean
unpack_version_1 (CstDraft *draft, const CstRecord *on_disk)
{
  g_autofree char *checksum = cst_record_dup_checksum_1 (on_disk);
  g_autoptr (GVariant) bytes = NULL;
  g_autoptr (GVariant) work = NULL;
  const char *base;

  g_variant_get (draft->contents, "(ayay&s@ay)", NULL, NULL, &base, &bytes);
  work = cst_stored_from_version_1 (on_disk->id.kind, bytes);
  if (work)
    draft->record = cst_record_from_variant (work, on_disk);
  if (g_str_equal (base, checksum))
    draft->base = cst_record_ref (on_disk);
  return work != NULL;
}

gboolean
cst_draft_unpack (CstDraft *draft, const CstRecord *on_disk)
{
  g_autoptr (GVariant) base = NULL;
  g_autoptr (GVariant) work = NULL;
  g_autoptr (GVariant) save = NULL;

  if (draft->version < VERSION)
    return unpack_version_1 (draft, on_disk);

  g_variant_get (draft->contents, "(ayay&s**@ay)", NULL, NULL, NULL, &base, &work, &save);
  if (g_variant_get_size (save) != (on_disk->save ? CST_SAVE_SIZE : 0))
    return FALSE;

  draft->base = cst_record_from_variant (base, on_disk);
  if (on_disk->save) {
    g_bytes_unref (draft->base->save);
    draft->base->save = g_variant_get_data_as_bytes (save);
  }
  draft->record = cst_record_from_variant (work, draft->base);
  return TRUE;
}

void
cst_draft_remove (const CstDraft *draft)
{
  g_autofree char *desk = g_path_get_dirname (draft->path);
  g_autofree char *scratch = g_build_filename (desk, SCRATCH, NULL);

  g_unlink (draft->path);
  g_unlink (scratch);
  g_rmdir (desk);
}

static char *
desk_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "castellan", "drafts", name, NULL);
}

char *
cst_desk_choose (void)
{
  g_autofree char *name =
    g_strdup_printf ("%" G_GINT64_FORMAT "-%08x", g_get_real_time (), g_random_int ());

  return desk_path (name);
}

static GBytes *
seal (const CstDraft *draft)
{
  GVariant *save = draft->base->save
                     ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, draft->base->save, TRUE)
                     : cst_variant_new_bytes (NULL, 0);

  return cst_envelope_seal (KIND, VERSION,
                            g_variant_new ("(^ay^ays**@ay)", draft->opened, draft->folder,
                                           draft->folder_id, cst_record_to_variant (draft->base),
                                           cst_record_to_variant (draft->record), save));
}

gboolean
cst_desk_put (const char *desk, CstLock **lock, const CstDraft *draft, GError **error)
{
  g_autofree char *path = g_build_filename (desk, draft->key, NULL);
  g_autofree char *scratch = g_build_filename (desk, SCRATCH, NULL);
  g_autoptr (GBytes) file = draft->record ? seal (draft) : NULL;

  if (!file)
    return !*lock || cst_disk_remove (path, error);
  if (!*lock && g_mkdir_with_parents (desk, 0700) != 0)
    return cst_disk_fail (desk, error);
  if (!*lock)
    *lock = cst_lock_try (desk, error);

  return *lock && cst_disk_replace (path, file, scratch, error);
}

void
cst_desk_remove (const char *desk)
{
  g_autoptr (GPtrArray) names = cst_lookup_list (desk);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (desk, names->pdata[i], NULL);

    g_unlink (path);
  }
  g_rmdir (desk);
}

static CstDraft *
read_draft (const char *desk, const char *name)
{
  g_autoptr (CstDraft) draft = g_new0 (CstDraft, 1);
  g_autoptr (GBytes) file = NULL;

  draft->key = g_strdup (name);
  draft->path = g_build_filename (desk, name, NULL);
  file = cst_disk_read (draft->path, CST_MAX_FILE_SIZE, NULL);
  draft->contents = file ? cst_envelope_open (file, KIND, types, &draft->version, NULL) : NULL;
  if (!draft->contents)
    return NULL;

  g_variant_get_child (draft->contents, 0, "^ay", &draft->opened);
  g_variant_get_child (draft->contents, 1, "^ay", &draft->folder);
  if (draft->version == VERSION)
    g_variant_get_child (draft->contents, 2, "s", &draft->folder_id);
  else
    draft->folder_id = g_strdup ("");
  return g_steal_pointer (&draft);
}

void
cst_desks_visit (CstDraftFunc visit, gpointer data, GPtrArray *locks)
{
  g_autofree char *root = desk_path (NULL);
  g_autoptr (GPtrArray) desks = cst_lookup_list (root);

  for (guint i = 0; i < desks->len; i++) {
    g_autofree char *desk = desk_path (desks->pdata[i]);
    g_autoptr (GPtrArray) names = cst_lookup_list (desk);
    /* An empty desk is about to be locked by its maker. */
    g_autoptr (CstLock) lock = names->len > 0 ? cst_lock_try (desk, NULL) : NULL;
    gboolean is_wanted = FALSE;

    for (guint n = 0; lock && n < names->len; n++) {
      CstDraft *draft =
        g_str_equal (names->pdata[n], SCRATCH) ? NULL : read_draft (desk, names->pdata[n]);

      is_wanted |= draft && visit (draft, data);
    }
    if (is_wanted)
      g_ptr_array_add (locks, g_steal_pointer (&lock));
  }
}
