#include "store/journal-format.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/envelope.h"

#define KIND "journal"

/* The path; the checksums before and after; then, for a file written in place, each run's offset
 * with its old and new bytes, and for any other file its old contents. A rewrite has a
 * checksum after, and one run: the whole old file and the whole new one. */
#define RUNS_TYPE "a(uayay)"
#define LOG_TYPE "a(ayss" RUNS_TYPE "may)"

/* Changes closer together than this share one write. */
#define MAX_GAP 64
#define SKIP_BLOCK 4096

gboolean
cst_change_is_in_place (const CstChange *change)
{
  return change->before && change->after &&
         g_bytes_get_size (change->before) == g_bytes_get_size (change->after);
}

GArray *
cst_change_find_runs (const CstChange *change)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (CstRun));
  gsize size;
  const guint8 *before = g_bytes_get_data (change->before, &size);
  const guint8 *after = g_bytes_get_data (change->after, NULL);

  for (gsize block = 0; block < size; block += SKIP_BLOCK) {
    gsize end = MIN (block + SKIP_BLOCK, size);

    if (memcmp (before + block, after + block, end - block) == 0)
      continue;

    for (gsize at = block; at < end; at++) {
      CstRun *last = runs->len > 0 ? &g_array_index (runs, CstRun, runs->len - 1) : NULL;

      if (before[at] == after[at])
        continue;
      if (last && at <= last->offset + last->size + MAX_GAP)
        last->size = at + 1 - last->offset;
      else
        g_array_append_vals (runs, &(CstRun){ at, 1 }, 1);
    }
  }
  return runs;
}

gboolean
cst_change_is_rewrite (const CstChange *change)
{
  return change->is_shared && change->before && change->after && !cst_change_is_in_place (change);
}

gboolean
cst_change_stands (const CstChange *change, GBytes *now)
{
  const guint8 *before, *after, *found;

  if (!now || !change->after)
    return now == change->after;
  if (!cst_change_is_in_place (change) ||
      g_bytes_get_size (now) != g_bytes_get_size (change->after))
    return g_bytes_equal (now, change->after);

  /* Two names may lead to one file, so only the bytes that this change wrote are its own. */
  before = g_bytes_get_data (change->before, NULL);
  after = g_bytes_get_data (change->after, NULL);
  found = g_bytes_get_data (now, NULL);
  for (gsize i = 0, size = g_bytes_get_size (now); i < size; i++)
    if (before[i] != after[i] && found[i] != after[i])
      return FALSE;

  return TRUE;
}

static GVariant *
whole (GBytes *bytes)
{
  return g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

static GVariant *
slice (GBytes *bytes, CstRun run)
{
  return cst_variant_new_bytes (g_bytes_get_region (bytes, 1, run.offset, run.size), run.size);
}

static GVariant *
write_entry (const CstChange *change)
{
  g_autofree char *old_sum = cst_checksum (change->before);
  g_autofree char *new_sum = NULL;
  GVariant *contents = NULL;
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE (RUNS_TYPE));
  if (cst_change_is_in_place (change)) {
    g_autoptr (GArray) runs = cst_change_find_runs (change);

    for (guint i = 0; i < runs->len; i++) {
      CstRun run = g_array_index (runs, CstRun, i);

      g_variant_builder_add (&list, "(u@ay@ay)", (guint32) run.offset, slice (change->before, run),
                             slice (change->after, run));
    }
  } else {
    new_sum = cst_checksum (change->after);
    if (cst_change_is_rewrite (change))
      g_variant_builder_add (&list, "(u@ay@ay)", 0, whole (change->before), whole (change->after));
    else if (change->before)
      contents = whole (change->before);
  }
  return g_variant_new ("(^ayss" RUNS_TYPE "m@ay)", change->path, old_sum, new_sum ? new_sum : "",
                        &list, contents);
}

GBytes *
cst_journal_format_write (const CstChange *changes, guint n_changes)
{
  GVariantBuilder log;

  g_variant_builder_init (&log, G_VARIANT_TYPE (LOG_TYPE));
  for (guint i = 0; i < n_changes; i++)
    g_variant_builder_add_value (&log, write_entry (&changes[i]));
  return cst_envelope_seal (KIND, 1, g_variant_builder_end (&log));
}

static gboolean
stays_inside (const char *path)
{
  g_auto (GStrv) parts = g_strsplit_set (path, "/" G_DIR_SEPARATOR_S, -1);

  return parts[0] && !g_path_is_absolute (path) &&
         !g_strv_contains ((const char *const *) parts, "..");
}

GVariant *
cst_journal_format_parse (GBytes *file, GError **error)
{
  g_autoptr (GVariant) log =
    cst_envelope_open (file, KIND, (const char *[]){ LOG_TYPE, NULL }, NULL, error);

  for (gsize i = 0; log && i < g_variant_n_children (log); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (log, i);

    if (!stays_inside (cst_journal_entry_get_path (entry))) {
      cst_fail (error, CST_ERROR_FORMAT,
                _ ("The notes of the interrupted save name a file outside the game folder"));
      return NULL;
    }
  }
  return g_steal_pointer (&log);
}

const char *
cst_journal_entry_get_path (GVariant *entry)
{
  const char *path;

  g_variant_get_child (entry, 0, "^&ay", &path);
  return path;
}

gboolean
cst_journal_entry_is_rewrite (GVariant *entry)
{
  g_autoptr (GVariant) runs = g_variant_get_child_value (entry, 3);
  const char *new_sum;

  g_variant_get_child (entry, 2, "&s", &new_sum);
  return *new_sum && g_variant_n_children (runs) == 1;
}

/* NULL when a byte is neither the old one nor the new, or the file is shorter than both. */
static GBytes *
revert_rewrite (GVariant *runs, GBytes *now)
{
  g_autoptr (GVariant) old_file = NULL;
  g_autoptr (GVariant) new_file = NULL;
  gsize size, old_size, new_size;
  const guint8 *bytes = g_bytes_get_data (now, &size), *old_bytes, *new_bytes;

  g_variant_get_child (runs, 0, "(u@ay@ay)", NULL, &old_file, &new_file);
  old_bytes = g_variant_get_fixed_array (old_file, &old_size, 1);
  new_bytes = g_variant_get_fixed_array (new_file, &new_size, 1);
  for (gsize i = 0; i < size; i++)
    if ((i >= old_size || bytes[i] != old_bytes[i]) && (i >= new_size || bytes[i] != new_bytes[i]))
      return NULL;

  return size >= MIN (old_size, new_size) ? g_variant_get_data_as_bytes (old_file) : NULL;
}

/* FALSE when a byte is neither the old one nor the new. */
static gboolean
revert_run (GVariant *run, guint8 *file, gsize file_size)
{
  g_autoptr (GVariant) old_run = NULL;
  g_autoptr (GVariant) new_run = NULL;
  const guint8 *old_bytes, *new_bytes;
  gsize size, new_size;
  guint32 offset;

  g_variant_get (run, "(u@ay@ay)", &offset, &old_run, &new_run);
  old_bytes = g_variant_get_fixed_array (old_run, &size, 1);
  new_bytes = g_variant_get_fixed_array (new_run, &new_size, 1);
  if (size != new_size || offset > file_size || size > file_size - offset)
    return FALSE;

  for (gsize i = 0; i < size; i++) {
    if (file[offset + i] != old_bytes[i] && file[offset + i] != new_bytes[i])
      return FALSE;
    file[offset + i] = old_bytes[i];
  }
  return TRUE;
}

static GBytes *
revert_runs (GVariant *runs, GBytes *now)
{
  gsize size;
  g_autofree guint8 *file = g_bytes_unref_to_data (g_bytes_ref (now), &size);

  for (gsize i = 0; i < g_variant_n_children (runs); i++) {
    g_autoptr (GVariant) run = g_variant_get_child_value (runs, i);

    if (!revert_run (run, file, size))
      return NULL;
  }
  return g_bytes_new_take (g_steal_pointer (&file), size);
}

gboolean
cst_journal_entry_revert (GVariant *entry, GBytes *now, GBytes **before)
{
  g_autofree char *now_sum = cst_checksum (now);
  g_autofree char *reverted_sum = NULL;
  g_autoptr (GVariant) runs = NULL;
  g_autoptr (GVariant) contents = NULL;
  g_autoptr (GBytes) reverted = NULL;
  const char *old_sum, *new_sum;

  g_variant_get (entry, "(ay&s&s@" RUNS_TYPE "m@ay)", NULL, &old_sum, &new_sum, &runs, &contents);
  if (g_str_equal (now_sum, old_sum))
    reverted = now ? g_bytes_ref (now) : NULL;
  else if (cst_journal_entry_is_rewrite (entry))
    reverted = now ? revert_rewrite (runs, now) : NULL;
  else if (g_variant_n_children (runs) > 0)
    reverted = now ? revert_runs (runs, now) : NULL;
  else if (g_str_equal (now_sum, new_sum))
    reverted = contents ? g_variant_get_data_as_bytes (contents) : NULL;
  else
    return FALSE;

  reverted_sum = cst_checksum (reverted);
  if (!g_str_equal (reverted_sum, old_sum))
    return FALSE;

  *before = g_steal_pointer (&reverted);
  return TRUE;
}
