/* The zip for a friend, and mods that come zipped. tests/wine/run runs the scripts themselves. */
#include <archive.h>
#include <archive_entry.h>

#include "exchange/mods/export/export.h"
#include "exchange/zip.h"
#include "format/error.h"
#include "project/fixture.h"
#include "json/json.h"

#define HOSTILE "Evil\" & del * & <script>%PATH%"

static GBytes *
export_hostile (const char *folder, CstMod **mod)
{
  g_autoptr (CstProject) project = NULL;
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autofree char *target = test_make_folder ();
  g_autofree char *path = g_build_filename (target, "out.zip", NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;

  fixture_rename (folder, "one.sav", "Evil & del.sav");
  project = fixture_open (folder, NULL);
  fixture_set_byte (project, "castle:1", 5, 77);
  fixture_set_name (project, "map:0", FIXTURE_TITLE, "Evil % map");
  fixture_save (project);
  g_ptr_array_add (documents, fixture_find (project, "castle:1"));
  g_ptr_array_add (documents, fixture_find (project, "live"));
  *mod = cst_mod_pack (&(CstManifest){ HOSTILE, HOSTILE, HOSTILE, HOSTILE }, documents, NULL);

  names = cst_mod_export_zip (*mod, project, CST_MOD_OWN_SLOTS, TRUE, path, &error);
  g_assert_no_error (error);
  g_assert_true (g_strv_contains ((const char *const *) names, "Stnfield.pl8"));
  return test_read (target, "out.zip");
}

/* A new string, with the file up to its first zero. */
static char *
extract_named (GBytes *zip, const char *name)
{
  struct archive *archive = archive_read_new ();
  struct archive_entry *entry;
  char *text;

  archive_read_support_format_zip_seekable (archive);
  archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));
  do
    g_assert_cmpint (archive_read_next_header (archive, &entry), ==, ARCHIVE_OK);
  while (!g_str_equal (archive_entry_pathname (entry), name));

  text = g_malloc0 (archive_entry_size (entry) + 1);
  archive_read_data (archive, text, archive_entry_size (entry));
  archive_read_free (archive);
  return text;
}

static void
test_contents (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstMod) mod = NULL;
  g_autoptr (GBytes) zip = export_hostile (folder, &mod);
  g_autoptr (CstMod) inside = cst_mod_parse (zip, NULL);
  g_autofree char *page = extract_named (zip, "README.html");
  g_autofree char *picture = extract_named (zip, "picture.png");
  g_autofree char *remover = extract_named (zip, "uninstall.bat");
  g_autoptr (GBytes) castles = cst_zip_extract (zip, "files/stnfield.pl8", CST_JSON_MAX_SIZE, NULL);
  g_autoptr (GBytes) authors = test_read (folder, "PL8/Stnfield.pl8");

  g_assert_cmpstr (inside->id, ==, mod->id);
  g_assert_true (g_bytes_equal (castles, authors));
  g_assert_true (g_str_has_prefix (picture, "\x89PNG"));
  g_assert_true (g_str_has_prefix (remover, "@echo off\r\n"));
  fixture_assert_mentions (page, "&amp; del * &amp; &lt;script&gt;");
  fixture_assert_mentions (page, "then Load");
  g_assert_null (strstr (page, "<script>"));
}

static void
test_scripts_hold_no_text_of_the_mod (void)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstMod) mod = NULL;
  g_autoptr (GBytes) zip = export_hostile (folder, &mod);
  g_autofree char *script = extract_named (zip, "install.bat");

  g_assert_true (g_str_is_ascii (script));
  g_assert_false (g_regex_match_simple ("evil|@[A-Z-]+@|[^\r]\n", script, G_REGEX_CASELESS, 0));
  fixture_assert_mentions (script, "call :check_size L2_maps.dat 1318440\r\n");
  g_assert_true (g_regex_match_simple ("call :add_save m[0-9a-f]{7}\\.sav\r", script, 0, 0));
}

static GBytes *
zip_of (GBytes *contents, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  CstZip *zip = cst_zip_new ();

  for (char **name = list; *name; name++)
    cst_zip_add (zip, *name, contents);
  return cst_zip_end (zip);
}

static void
assert_refused (GBytes *new_zip, const char *reason)
{
  g_autoptr (GBytes) zip = new_zip;
  g_autoptr (GError) error = NULL;

  g_assert_null (cst_mod_parse (zip, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_FORMAT);
  fixture_assert_mentions (error->message, reason);
}

static void
test_zipped_mods (void)
{
  g_autoptr (GBytes) file = test_read (g_test_get_dir (G_TEST_DIST), "samples/version-1.l2mod");
  g_autoptr (GBytes) zip = zip_of (file, "read.me ../Isles/A.L2MOD __MACOSX/._A.l2mod");
  g_autoptr (GBytes) huge =
    g_bytes_new_take (g_malloc0 (CST_JSON_MAX_SIZE + 1), CST_JSON_MAX_SIZE + 1);
  g_autoptr (CstMod) plain = cst_mod_parse (file, NULL);
  g_autoptr (CstMod) zipped = cst_mod_parse (zip, NULL);

  g_assert_cmpstr (zipped->id, ==, plain->id);
  assert_refused (zip_of (file, "a.txt"), "no .l2mod file");
  assert_refused (zip_of (file, "a.l2mod b.l2mod"), "several");
  assert_refused (zip_of (huge, "a.l2mod"), "32 MiB");
  assert_refused (g_bytes_new_from_bytes (zip, 0, g_bytes_get_size (zip) / 2), "damaged");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/zip/contents", test_contents);
  g_test_add_func ("/zip/scripts-hold-no-text-of-the-mod", test_scripts_hold_no_text_of_the_mod);
  g_test_add_func ("/zip/zipped-mods", test_zipped_mods);
  return g_test_run ();
}
