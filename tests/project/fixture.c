#include "project/fixture.h"

#include <glib/gstdio.h>

#include "exchange/restore.h"
#include "format/bytes.h"
#include "store/lookup.h"
#include "store/role.h"

#define N_SLOTS 40
#define N_USED_SLOTS 4
#define N_NAMED_SLOTS 24
#define N_GROUPS 104

static void
write_taken (const char *folder, const char *name, GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;

  test_write (folder, name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static GBytes *
make_noise (gsize size, gsize noisy)
{
  guint8 *bytes = g_malloc0 (size);

  for (gsize i = 0; i < noisy; i++)
    bytes[i] = (guint8) (1 + i % 13);
  return g_bytes_new_take (bytes, size);
}

/* Built here from the format's description, so that it does not depend on the code under test. */
GBytes *
fixture_make_text (void)
{
  GString *file = g_string_new ("Textfile");

  for (guint i = 0; i < 4 * N_GROUPS; i++)
    g_string_append_c (file, '\0');

  for (guint group = 1; group < N_GROUPS; group++) {
    guint count = group == 100 ? 20 * N_NAMED_SLOTS : group == 101 ? N_SLOTS : group % 3;

    cst_write_u32 ((guint8 *) file->str + 8 + 4 * group, (guint32) file->len);
    for (guint i = 0; i < count; i++) {
      g_string_append_printf (file, "Text %u.%u", group, i);
      g_string_append_c (file, '\0');
    }
  }
  return g_string_free_to_bytes (file);
}

char *
fixture_make_game (void)
{
  char *folder = test_make_folder ();
  g_autofree char *art = g_build_filename (folder, "PL8", NULL);

  g_assert_no_errno (g_mkdir (art, 0700));
  write_taken (folder, "L2_maps.dat",
               make_noise (N_SLOTS * CST_MAP_RECORD_SIZE, N_USED_SLOTS * CST_MAP_RECORD_SIZE));
  write_taken (folder, "L2.eng", fixture_make_text ());
  write_taken (folder, "Map01.pl8", cst_minimap_file_new ());
  write_taken (folder, "PL8/Stnfield.pl8", cst_design_file_new (CST_N_CASTLES));
  write_taken (folder, "Castles.dat", make_noise (16 * 12800, 0));
  write_taken (folder, "one.sav", make_noise (CST_SAVE_SIZE, CST_SAVE_MAP_SLOT));
  return folder;
}

char *
fixture_fingerprint (const char *folder)
{
  g_autoptr (GPtrArray) names = cst_lookup_list (folder);
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *sum = NULL;

    if (g_str_equal (name, ".castellan"))
      continue;

    if (g_file_test (path, G_FILE_TEST_IS_DIR)) {
      sum = fixture_fingerprint (path);
    } else {
      g_autoptr (GBytes) bytes = test_read (folder, name);

      sum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
    }
    g_string_append_printf (lines, "%s %s\n", name, sum);
  }
  return g_string_free (lines, FALSE);
}

void
fixture_assert_fingerprint (const char *folder, const char *expected)
{
  g_autofree char *now = fixture_fingerprint (folder);

  g_assert_cmpstr (now, ==, expected);
}

gboolean
fixture_has (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *spelt = cst_lookup_spell (folder, name);

  return g_file_test (path, G_FILE_TEST_EXISTS) && g_str_equal (spelt, name);
}

void
fixture_remove (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_remove (path));
}

void
fixture_rename (const char *folder, const char *from, const char *to)
{
  g_autofree char *source = g_build_filename (folder, from, NULL);
  g_autofree char *target = g_build_filename (folder, to, NULL);
  g_autofree char *between = g_strconcat (source, ".moving", NULL);

  /* In two steps, since Wine ignores a change of case alone. */
  g_assert_no_errno (g_rename (source, between));
  g_assert_no_errno (g_rename (between, target));
}

void
fixture_poke (const char *folder, const char *name, gsize offset, guint8 value)
{
  gsize size;
  g_autofree guint8 *bytes = g_bytes_unref_to_data (test_read (folder, name), &size);

  g_assert_cmpuint (offset, <, size);
  bytes[offset] = value;
  test_write (folder, name, bytes, size);
}

void
fixture_truncate (const char *folder, const char *name, gsize size)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileIOStream) stream = g_file_open_readwrite (file, NULL, NULL);

  g_assert_true (g_seekable_truncate (G_SEEKABLE (stream), (goffset) size, NULL, NULL));
}

guint8
fixture_peek (const char *folder, const char *name, gsize offset)
{
  g_autoptr (GBytes) bytes = test_read (folder, name);

  g_assert_cmpuint (offset, <, g_bytes_get_size (bytes));
  return ((const guint8 *) g_bytes_get_data (bytes, NULL))[offset];
}

CstProject *
fixture_open (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  CstProject *project = cst_project_open (path, NULL, &error);

  g_assert_no_error (error);
  return project;
}

CstDocument *
fixture_find (CstProject *project, const char *record)
{
  g_autoptr (GError) error = NULL;
  CstDocument *document = cst_project_find (project, record, &error);

  g_assert_no_error (error);
  return document;
}

void
fixture_save (CstProject *project)
{
  g_autoptr (GError) error = NULL;

  cst_project_save (project, CST_SAVE_DEFAULT, &error);
  g_assert_no_error (error);
  g_assert_false (cst_project_is_modified (project));
}

void
fixture_restore (CstProject *project, const char *record)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  cst_project_restore (project, record ? fixture_find (project, record) : NULL, &kept, &error);
  g_assert_no_error (error);
  g_assert_nonnull (kept);
}

void
fixture_set_byte (CstProject *project, const char *record, gsize offset, guint8 value)
{
  CstDocument *document = fixture_find (project, record);
  g_autoptr (CstRecord) edited = cst_document_edit (document);

  edited->bytes[offset] = value;
  g_assert_true (cst_document_commit (document, edited, "Byte"));
}

void
fixture_set_name (CstProject *project, const char *record, int county, const char *text)
{
  CstDocument *document = fixture_find (project, record);
  g_autoptr (CstRecord) edited = cst_document_edit (document);

  g_assert_true (cst_name_set (
    county == FIXTURE_TITLE ? &edited->map.title : &edited->map.names[county], text, NULL));
  g_assert_true (cst_document_commit (document, edited, "Name"));
}

guint8
fixture_get_byte (CstProject *project, const char *record, gsize offset)
{
  return cst_document_get_record (fixture_find (project, record))->bytes[offset];
}

static void
on_notice (CstProject *project, const char *text, GString *heard)
{
  g_string_append_printf (heard, "%s\n", text);
}

static void
free_heard (gpointer heard, GClosure *closure)
{
  g_string_free (heard, TRUE);
}

GString *
fixture_listen (CstProject *project)
{
  GString *heard = g_string_new (NULL);

  g_signal_connect_data (project, "notice", G_CALLBACK (on_notice), heard, free_heard, 0);
  return heard;
}

void
fixture_assert_mentions (const char *text, const char *part)
{
  if (!text || !strstr (text, part))
    g_error ("“%s” does not mention “%s”", text, part);
}
