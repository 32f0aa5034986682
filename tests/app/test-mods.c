/* From a downloaded mod to Play, the Mods page, and the export dialog. */
#include "app/mods/mod-row.h"
#include "app/mods/mods-page.h"
#include "driver.h"
#include "exchange/mods/export/export.h"
#include "exchange/mods/install.h"
#include "project/fixture.h"

#define MARK 5

/* A new path to a mod of map:1 and castle:2, which has @mark as a byte. */
static char *
make_mod (Driver *driver, const char *name, const char *version, guint8 mark, gboolean is_zip)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (CstProject) author = fixture_open (driver->folder, NULL);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  char *path = g_build_filename (folder, is_zip ? "mod.zip" : "mod.l2mod", NULL);
  g_autoptr (CstMod) mod = NULL;
  g_auto (GStrv) names = NULL;

  fixture_set_name (author, "map:1", FIXTURE_TITLE, "Avalon");
  fixture_set_byte (author, "castle:2", MARK, mark);
  g_ptr_array_add (documents, fixture_find (author, "map:1"));
  g_ptr_array_add (documents, fixture_find (author, "castle:2"));
  mod = cst_mod_pack (&(CstManifest){ name, "Ann", version }, documents, NULL);
  if (is_zip)
    g_assert_nonnull (names =
                        cst_mod_export_zip (mod, author, CST_MOD_OWN_SLOTS, TRUE, path, NULL));
  else
    g_assert_true (cst_mod_save (mod, path, NULL));
  return path;
}

static void
open_mod (Driver *driver, const char *name, const char *version, guint8 mark)
{
  g_autofree char *path = make_mod (driver, name, version, mark, FALSE);

  cst_window_open (CST_WINDOW (driver->window), path, NULL);
  driver_await (driver_find (driver_top_window (), CST_TYPE_MOD_ROW));
}

static void
finish (Driver *driver, const char *button)
{
  driver_press (driver, button);
  driver_await (driver_top_window () == driver->window);
}

static CstModRow *
get_row (guint position)
{
  GtkWidget *row = driver_find (driver_top_window (), CST_TYPE_MOD_ROW);

  while (position-- > 0)
    row = gtk_widget_get_next_sibling (row);
  return CST_MOD_ROW (row);
}

/* Has Play start the stand-in, as "wine". Returns the new folder of its log. */
static char *
stand_in_for_wine (Driver *driver)
{
  char *folder = test_make_folder ();
  g_autofree char *log = g_build_filename (folder, "log", NULL);
  g_autofree char *path = g_strjoin (G_SEARCHPATH_SEPARATOR_S, folder, g_getenv ("PATH"), NULL);
  g_autoptr (GFile) stand_in = g_file_new_for_path (g_getenv ("CASTELLAN_STAND_IN"));
  g_autoptr (GFile) wine = g_file_new_build_filename (folder, "wine", NULL);

  g_assert_true (g_file_copy (stand_in, wine, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  g_setenv ("PATH", path, TRUE);
  g_setenv ("STAND_IN_LOG", log, TRUE);
  test_write (driver->folder, "Lords2.exe", "", 0);
  return folder;
}

static void
await_run (const char *folder, const char *argument)
{
  g_autoptr (GBytes) log = NULL;

  driver_await (fixture_has (folder, "log"));
  log = test_read (folder, "log");
  fixture_assert_mentions (g_bytes_get_data (log, NULL), argument);
  fixture_remove (folder, "log");
}

static void
test_from_a_download_to_play (Driver *driver, gconstpointer data)
{
  g_autofree char *logs = stand_in_for_wine (driver);
  g_autofree char *path = make_mod (driver, "<b>Isles", "1.0", 1, TRUE);

  driver_choose (path);
  driver_activate (driver, "install-mod");
  driver_await_text ("Slot 24: replaces nothing");
  finish (driver, "Install");
  driver_await_text ("Installed “<b>Isles”");

  driver_input (driver, "key ctrl+Return");
  driver_await_text ("pick “Avalon” from the maps");
  driver_await_text ("wine Lords2.exe");
  g_assert_false (fixture_has (logs, "log"));
  driver_press (driver, "Play");
  await_run (logs, "[Lords2.exe]");
}

static void
test_a_mod_before_any_game (Driver *driver, gconstpointer data)
{
  g_autofree char *before = fixture_fingerprint (driver->folder);
  g_autofree char *path = make_mod (driver, "<i>Isle</i> & more", "1.0", 1, FALSE);

  cst_window_open (CST_WINDOW (driver->window), path, NULL);
  driver_await_text ("Avalon");
  finish (driver, "Choose Your Game");
  driver_await_text ("you can install “<i>Isle</i> & more”");

  driver_open (driver, NULL);
  finish (driver, "Install");
  g_assert_cmpuint (driver_record (driver)->id.index, ==, 24);
  g_assert_cmpstr (driver_record (driver)->map.title.text, ==, "Avalon");
  g_assert_false (driver_is_modified (driver));

  cst_window_open (CST_WINDOW (driver->window), path, NULL);
  driver_await_text ("already installed");
  driver_await_text ("Slot 24: is there already");
  finish (driver, "Remove");
  fixture_assert_fingerprint (driver->folder, before);
}

static void
test_play_saves_and_asks_only_when_the_command_changes (Driver *driver, gconstpointer data)
{
  g_autofree char *logs = stand_in_for_wine (driver);

  driver_activate (driver, "play");
  driver_press (driver, "Play");
  await_run (logs, "[Lords2.exe]");

  fixture_set_byte (cst_editor_get_project (driver->editor), "castle:2", MARK, 7);
  driver_activate (driver, "play");
  await_run (logs, "[Lords2.exe]");
  g_assert_false (cst_project_is_modified (cst_editor_get_project (driver->editor)));

  test_write (driver->folder, "ddraw.dll", "", 0);
  driver_activate (driver, "play");
  driver_await_text ("WINEDLLOVERRIDES");
  g_assert_false (fixture_has (logs, "log"));
  driver_type (driver, driver_top_window (), "wine 'a; b'");
  driver_press (driver, "Play");
  await_run (logs, "[a; b]");

  driver_activate (driver, "play-command");
  driver_type (driver, driver_top_window (), "no-such-launcher");
  driver_press (driver, "Play");
  driver_await_text ("“no-such-launcher” is not installed");
}

static void
test_clash_update_and_page (Driver *driver, gconstpointer data)
{
  g_autofree char *before = fixture_fingerprint (driver->folder);

  open_mod (driver, "First", "1.0", 1);
  finish (driver, "Install");
  open_mod (driver, "Second", "1.0", 2);
  driver_await_text ("from the mod “First”");
  cst_mod_row_set_ticked (get_row (0), FALSE);
  finish (driver, "Install");

  open_mod (driver, "First", "1.1", 3);
  driver_await_text ("You have version “1.0”");
  finish (driver, "Update");

  driver_activate (driver, "mods");
  driver_await_text ("Version 1.1 by Ann");
  driver_await_text ("Covered by the mod “Second”");
  g_assert_null (driver_find_text ("Slot 25"));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (driver->window), "undo"));

  for (guint i = 0; i < 2; i++) {
    driver_await (!driver_find_text (i == 0 ? "Remove This Mod?" : "Covered by"));
    driver_press (driver, "Remove…");
    finish (driver, "Remove");
  }
  driver_await_text ("No Mods Installed");
  fixture_assert_fingerprint (driver->folder, before);

  g_assert_false (cst_record_is_unused (driver_record (driver)));

  driver_input (driver, "key Escape");
  g_assert_null (driver_find (driver->window, CST_TYPE_MODS_PAGE));
}

static void
test_a_scenario_comes_and_goes (Driver *driver, gconstpointer data)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "war.l2mod", NULL);
  const GPtrArray *all = cst_project_get_documents (cst_editor_get_project (driver->editor));
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (CstMod) mod = NULL;
  guint n_before = all->len;

  for (guint i = 0; documents->len == 0; i++)
    if (cst_document_is_in_save (all->pdata[i]))
      g_ptr_array_add (documents, all->pdata[i]);
  mod = cst_mod_pack (&(CstManifest){ "War" }, documents, NULL);
  g_assert_true (cst_mod_save (mod, path, NULL));

  cst_window_open (CST_WINDOW (driver->window), path, NULL);
  finish (driver, "Install");
  g_assert_true (cst_document_is_in_save (cst_editor_get_document (driver->editor)));
  g_assert_cmpuint (all->len, >, n_before);

  cst_window_open (CST_WINDOW (driver->window), path, NULL);
  finish (driver, "Remove");
  g_assert_false (cst_document_is_in_save (cst_editor_get_document (driver->editor)));
  g_assert_cmpuint (all->len, ==, n_before);
}

static void
test_unsaved_work_is_not_covered (Driver *driver, gconstpointer data)
{
  g_autofree char *before = fixture_fingerprint (driver->folder);

  fixture_set_byte (cst_editor_get_project (driver->editor), "castle:2", MARK, 7);
  open_mod (driver, "First", "1.0", 1);
  driver_await_text ("which is your own work");
  driver_press (driver, "Install");
  driver_await_text ("has unsaved work");
  fixture_assert_fingerprint (driver->folder, before);
}

static void
test_a_castle_with_errors_must_be_accepted (Driver *driver, gconstpointer data)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "bare.l2mod", NULL);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (CstMod) mod = NULL;

  driver_clear (driver);
  g_ptr_array_add (documents, cst_editor_get_document (driver->editor));
  mod = cst_mod_pack (&(CstManifest){ "Bare" }, documents, NULL);
  g_assert_true (cst_mod_save (mod, path, NULL));

  cst_window_open (CST_WINDOW (driver->window), path, NULL);
  driver_await_text ("Accept errors");
  g_assert_false (gtk_widget_is_sensitive (driver_find_text ("Install")));
  gtk_widget_activate (gtk_widget_get_parent (driver_find_text ("Accept errors")));
  finish (driver, "Install");
}

static void
test_export_remembers (Driver *driver, gconstpointer data)
{
  CstProject *project = cst_editor_get_project (driver->editor);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "out.zip", NULL);
  g_autoptr (CstMod) mod = NULL;

  fixture_set_name (project, "map:0", FIXTURE_TITLE, "Kept Home");
  fixture_set_byte (project, "castle:2", MARK, 7);
  driver_activate (driver, "export-mod");
  driver_type (driver, driver_top_window (), "My Castle");
  cst_mod_row_set_ticked (get_row (0), FALSE);
  finish (driver, "Cancel");

  driver_activate (driver, "export-mod");
  driver_choose (path);
  driver_press (driver, "Zip with Installer…");
  driver_await_text ("Game Files Exported");
  g_assert_null (driver_find_text ("L2.eng"));

  mod = cst_mod_load (path, NULL);
  g_assert_cmpstr (mod->name, ==, "My Castle");
  g_assert_cmpuint (mod->records->len, ==, 1);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/mods/from-a-download-to-play", "map:0", test_from_a_download_to_play);
  driver_add ("/mods/a-mod-before-any-game", NULL, test_a_mod_before_any_game);
  driver_add ("/mods/play-saves-and-asks-only-when-the-command-changes", "map:0",
              test_play_saves_and_asks_only_when_the_command_changes);
  driver_add ("/mods/clash-update-and-page", "map:0", test_clash_update_and_page);
  driver_add ("/mods/a-scenario-comes-and-goes", "map:0", test_a_scenario_comes_and_goes);
  driver_add ("/mods/unsaved-work-is-not-covered", "map:0", test_unsaved_work_is_not_covered);
  driver_add ("/mods/a-castle-with-errors-must-be-accepted", "castle:2",
              test_a_castle_with_errors_must_be_accepted);
  driver_add ("/mods/export-remembers", "map:0", test_export_remembers);
  return g_test_run ();
}
