/* Earlier versions, conflicts, and a folder that is busy or has gone. */
#include <glib/gstdio.h>

#include "driver.h"
#include "project/fixture.h"
#include "project/project-private.h"
#include "store/journal.h"

#define MARK offsetof (CstMap, part)

static CstProject *
get_project (Driver *driver)
{
  return cst_editor_get_project (driver->editor);
}

static void
mark (Driver *driver, guint8 value)
{
  fixture_set_byte (get_project (driver), "map:0", MARK, value);
}

static void
test_earlier_versions (Driver *driver, gconstpointer data)
{
  driver_activate (driver, "earlier-versions");
  driver_await_text ("No Earlier Versions");
  driver_press (driver, "Cancel");

  mark (driver, 77);
  driver_activate (driver, "save");
  mark (driver, 78);
  driver_activate (driver, "restore");
  driver_press (driver, "Restore All");
  driver_press (driver, "Earlier Versions…");
  driver_await_text ("Replaced by restoring the original");
  driver_await_text ("Your unsaved work");
  driver_press (driver, "Bring Back");
  g_assert_cmpuint (driver_record (driver)->bytes[MARK], ==, 78);

  driver_activate (driver, "undo");
  g_assert_false (driver_is_modified (driver));
}

static void
test_every_collision_is_named (Driver *driver, gconstpointer data)
{
  g_autoptr (CstProject) other = fixture_open (driver->folder, NULL);
  g_autoptr (CstRecord) saved = NULL;

  mark (driver, 77);
  fixture_set_name (get_project (driver), "map:0", FIXTURE_TITLE, "Avalon");
  fixture_set_name (get_project (driver), "map:1", FIXTURE_TITLE, "Lyonesse");
  fixture_set_name (other, "map:0", FIXTURE_TITLE, "Albion");
  fixture_set_name (other, "map:1", FIXTURE_TITLE, "Logres");
  fixture_save (other);
  driver_activate (driver, "save");
  driver_await_text ("“Avalon”, “Lyonesse”");
  driver_press (driver, "Take Theirs");
  driver_await_text ("What was replaced is kept");

  saved = driver_read (driver, "map:0");
  g_assert_cmpstr (saved->map.title.text, ==, "Albion");
  g_assert_cmpuint (saved->bytes[MARK], ==, 77);
  g_assert_false (cst_project_is_modified (get_project (driver)));
}

static void
test_another_game (Driver *driver, gconstpointer data)
{
  g_autofree guint8 *save = g_malloc0 (CST_SAVE_SIZE);
  g_autofree char *copy = g_build_filename (driver->folder, "mine.sav", NULL);

  test_write (driver->folder, "one.sav", save, CST_SAVE_SIZE);
  fixture_remove (driver->folder, "sample.sav");
  cst_project_refresh (get_project (driver));
  cst_project_drop_deleted (get_project (driver));
  driver_activate (driver, "record('battle')");
  fixture_set_byte (get_project (driver), "battle", 3, 77);
  fixture_poke (driver->folder, "one.sav", CST_SAVE_MAP_SLOT, 1);

  driver_activate (driver, "save");
  driver_await_text ("“one.sav” now holds another game");
  driver_choose (copy);
  driver_press (driver, "Save As…");
  driver_await (!driver_is_modified (driver));
  g_assert_cmpuint (fixture_peek (driver->folder, "mine.sav", CST_SAVE_BATTLE_CELLS + 3), ==, 77);
  g_assert_cmpuint (fixture_peek (driver->folder, "one.sav", CST_SAVE_BATTLE_CELLS + 3), ==, 0);
}

static void
test_waiting_for_the_lock (Driver *driver, gconstpointer data)
{
  g_autoptr (CstLock) lock = cst_journal_lock (driver->folder, NULL, NULL);

  mark (driver, 77);
  g_action_group_activate_action (G_ACTION_GROUP (driver->window), "save", NULL);
  driver_await_text ("Waiting for another program");
  g_assert_true (driver_is_modified (driver));

  g_clear_pointer (&lock, cst_lock_release);
  driver_await (!driver_is_modified (driver));
  g_assert_cmpuint (fixture_peek (driver->folder, "L2_maps.dat", MARK), ==, 77);
}

static void
test_moved_folder (Driver *driver, gconstpointer data)
{
  g_autofree char *moved = g_strconcat (driver->folder, " moved", NULL);

  mark (driver, 77);
  g_assert_no_errno (g_rename (driver->folder, moved));
  cst_project_refresh (get_project (driver));
  driver_await_text ("has been moved or removed. What you have open");
  g_assert_null (driver_find_text ("is missing"));
  driver_activate (driver, "save");
  driver_choose (moved);
  driver_press (driver, "Save Elsewhere…");
  driver_await (!driver_is_modified (driver));
  g_assert_cmpuint (fixture_peek (moved, "L2_maps.dat", MARK), ==, 77);
  g_assert_false (g_file_test (driver->folder, G_FILE_TEST_EXISTS));
}

/* As in Flatpak, where a file that was opened alone is seen without its neighbours. */
static void
test_lone_file_finds_its_folder (Driver *driver, gconstpointer data)
{
  g_autofree char *sandbox = test_make_folder ();
  g_autofree char *path = g_build_filename (sandbox, "L2_maps.dat", NULL);
  g_autoptr (GBytes) maps = test_read (driver->folder, "L2_maps.dat");
  g_autoptr (CstRecord) expected = driver_read (driver, "map:0");
  g_autoptr (CstRecord) saved = NULL;

  test_write (sandbox, "L2_maps.dat", g_bytes_get_data (maps, NULL), g_bytes_get_size (maps));
  test_write (sandbox, ".castellan", "", 0);
  cst_window_open (CST_WINDOW (driver->window), path, NULL);
  driver_finish_jobs (driver);
  mark (driver, 77);
  driver_activate (driver, "save");
  driver_choose (driver->folder);
  driver_press (driver, "Choose Its Folder…");
  driver_await (!driver_is_modified (driver));

  saved = driver_read (driver, "map:0");
  g_assert_cmpuint (saved->bytes[MARK], ==, 77);
  saved->bytes[MARK] = expected->bytes[MARK];
  g_assert_true (cst_record_equal (saved, expected));
}

/* The driver then waits for the editor to be finalised. */
static void
test_closing_under_a_menu (Driver *driver, gconstpointer data)
{
  driver_activate (driver, "changes");
  driver_await (driver_find (driver->window, GTK_TYPE_POPOVER));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/going-back/earlier-versions", "map:0", test_earlier_versions);
  driver_add ("/going-back/every-collision-is-named", "map:0", test_every_collision_is_named);
  driver_add ("/going-back/another-game", "map:0", test_another_game);
  driver_add ("/going-back/waiting-for-the-lock", "map:0", test_waiting_for_the_lock);
  driver_add ("/going-back/moved-folder", "map:0", test_moved_folder);
  driver_add ("/going-back/lone-file-finds-its-folder", "map:0", test_lone_file_finds_its_folder);
  driver_add ("/going-back/closing-under-a-menu", "map:0", test_closing_under_a_menu);
  return g_test_run ();
}
