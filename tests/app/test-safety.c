/* The window loses no work, and changes no file unasked. */

#include <glob.h>

#include "app/widgets/name-entry.h"
#include "driver.h"
#include "project/fixture.h"

#define MAPS "L2_maps.dat"
#define POLL_MS 50

/* One raw byte, so that the edit is the same whatever the map holds. */
static void
mark (Driver *driver, guint8 value)
{
  driver_activate (driver, "brush('part=%u')", value);
  driver_click (driver, AT (30, 30));
}

static guint8
mark_of (const CstRecord *record)
{
  return cst_record_get (record, cst_layout_find_plane (cst_layout_of (CST_KIND_MAP), "part"),
                         AT (30, 30));
}

static guint8
saved_mark (Driver *driver)
{
  g_autoptr (CstRecord) saved = driver_read (driver, "map:0");

  return mark_of (saved);
}

static void
mark_from_outside (Driver *driver, const char *record, guint8 value)
{
  g_autoptr (CstProject) project = fixture_open (driver->folder, NULL);
  const CstPlane *part = cst_layout_find_plane (cst_layout_of (CST_KIND_MAP), "part");

  fixture_set_byte (project, record, part->offset + (gsize) 30 * CST_MAP_SIDE + 30, value);
  fixture_save (project);
}

static void
test_looking_writes_nothing (Driver *driver, gconstpointer data)
{
  static const char *const records[] = { "map:1", "map:9", "castle:0", "siege:1", "siege:2" };
  g_autofree char *before = fixture_fingerprint (driver->folder);

  for (guint i = 0; i < G_N_ELEMENTS (records); i++) {
    driver_activate (driver, "record('%s')", records[i]);
    driver_point (driver, AT (35, 35));
  }
  driver_input (driver, "key ctrl+s");

  driver_await_text ("There are no changes to save");
  fixture_assert_fingerprint (driver->folder, before);
  g_assert_false (fixture_has (driver->folder, ".castellan"));
}

static void
test_failed_save_stays_unsaved (Driver *driver, gconstpointer data)
{
  g_autofree char *before = NULL;

  /* Unlike a read-only file, this stops root too. */
  test_write (driver->folder, ".castellan", "", 0);
  before = fixture_fingerprint (driver->folder);
  mark (driver, 77);
  driver_input (driver, "key ctrl+s");

  driver_await_text ("Could Not Save");
  g_assert_true (driver_is_modified (driver));
  g_assert_true (g_str_has_prefix (gtk_window_get_title (driver->window), "•"));
  fixture_assert_fingerprint (driver->folder, before);
}

static void
test_a_name_alone_is_unsaved_work (Driver *driver, gconstpointer data)
{
  g_autoptr (CstRecord) saved = NULL;

  driver_activate (driver, "panel('details')");
  driver_type (driver, driver_find (driver->window, CST_TYPE_NAME_ENTRY), "Avalon");
  gtk_window_close (driver->window);
  driver_await_text ("Unsaved changes to “Avalon”");
  driver_press (driver, "Save");

  driver_await (!driver->window);
  saved = driver_read (driver, "map:0");
  g_assert_cmpstr (saved->map.title.text, ==, "Avalon");
}

static void
test_each_record_keeps_its_history (Driver *driver, gconstpointer data)
{
  mark (driver, 77);
  mark (driver, 78);
  driver_activate (driver, "record('map:1')");
  mark (driver, 90);
  driver_activate (driver, "record('map:0')");
  g_assert_cmpuint (mark_of (driver_record (driver)), ==, 78);

  driver_activate (driver, "undo");
  g_assert_cmpuint (mark_of (driver_record (driver)), ==, 77);
  driver_activate (driver, "record('map:1')");
  g_assert_cmpuint (mark_of (driver_record (driver)), ==, 90);
}

static void
test_undo_leaves_overlays_alone (Driver *driver, gconstpointer data)
{
  mark (driver, 77);
  g_assert_true (g_strv_contains (cst_editor_get_look (driver->editor).overlays, "labels"));
  driver_activate (driver, "overlay-labels");
  driver_activate (driver, "undo");

  g_assert_false (driver_is_modified (driver));
  g_assert_false (g_strv_contains (cst_editor_get_look (driver->editor).overlays, "labels"));
}

static gboolean
has_draft (void)
{
  g_autofree char *pattern =
    g_build_filename (g_get_user_data_dir (), "castellan", "drafts", "*", "*map*", NULL);
  glob_t found;
  gboolean any = glob (pattern, 0, NULL, &found) == 0;

  globfree (&found);
  return any;
}

static void
test_work_survives_a_kill (Driver *driver, gconstpointer data)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *before = fixture_fingerprint (driver->folder);
  g_autoptr (GSubprocess) other = NULL;

  gtk_window_close (driver->window);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_unsetenv (launcher, "XDG_DATA_DIRS");
  other = g_subprocess_launcher_spawn (launcher, NULL, g_getenv ("CASTELLAN_PROGRAM"),
                                       driver->folder, "--record", "map:9", NULL);
  driver_input (driver, "search --sync --onlyvisible --name 'Map 9 — .* — Castellan'");
  while (!has_draft ())
    driver_input (driver, "mousemove 641 441 mousemove 640 440 click 1 sleep 0.%03d", POLL_MS);
  g_subprocess_force_exit (other);
  g_assert_true (g_subprocess_wait (other, NULL, NULL));

  driver_start (driver);
  driver_open (driver, "map:0");
  driver_press (driver, "Recover");
  g_assert_cmpuint (driver_record (driver)->id.index, ==, 9);
  g_assert_false (cst_record_is_unused (driver_record (driver)));
  fixture_assert_fingerprint (driver->folder, before);
}

static void
test_truncation_is_reported (Driver *driver, gconstpointer data)
{
  mark (driver, 77);
  test_write (driver->folder, MAPS, "short", 5);
  driver_await_text ("What you have open is kept");

  mark (driver, 78);
  g_assert_cmpuint (mark_of (driver_record (driver)), ==, 78);
  driver_activate (driver, "record('map:1')");
  g_assert_false (cst_record_is_unused (driver_record (driver)));
}

static void
test_outside_changes_are_shown (Driver *driver, gconstpointer data)
{
  for (guint8 value = 77; value <= 78; value++) {
    mark_from_outside (driver, "map:0", value);
    driver_await (mark_of (driver_record (driver)) == value);
    driver_await_text ("Another program changed");
    g_assert_false (driver_is_modified (driver));
  }
}

static void
test_overwriting_is_asked_about (Driver *driver, gconstpointer data)
{
  mark (driver, 77);
  mark_from_outside (driver, "map:0", 90);
  driver_activate (driver, "save");
  driver_press (driver, "Cancel");
  g_assert_cmpuint (saved_mark (driver), ==, 90);

  driver_activate (driver, "save");
  driver_press (driver, "Overwrite");
  g_assert_cmpuint (saved_mark (driver), ==, 77);
}

static void
test_restore (Driver *driver, gconstpointer data)
{
  g_autofree char *before = fixture_fingerprint (driver->folder);

  mark (driver, 77);
  driver_activate (driver, "save");
  g_assert_cmpuint (saved_mark (driver), ==, 77);

  driver_activate (driver, "restore");
  driver_press (driver, "Restore All");
  driver_await_text ("Your versions are kept");
  fixture_assert_fingerprint (driver->folder, before);
  g_assert_cmpuint (mark_of (driver_record (driver)), !=, 77);
}

static void
test_a_dropped_file_opens (Driver *driver, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver->folder, "stnfield.pl8", NULL);
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_take_boxed (g_value_init (&files, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array (&file, 1));
  g_signal_emit_by_name (driver_find_controller (driver->window, GTK_TYPE_DROP_TARGET), "drop",
                         &files, 0.0, 0.0, &taken);

  g_assert_true (taken);
  driver_await_text ("Wooden Palisade");
}

static void
test_a_bad_file_is_named (Driver *driver, gconstpointer data)
{
  test_write (driver->folder, MAPS, "short", 5);
  driver_open (driver, NULL);

  driver_await_text (MAPS);
  g_assert_cmpint (driver_record (driver)->id.kind, ==, CST_KIND_CASTLE);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/safety/looking-writes-nothing", "map:0", test_looking_writes_nothing);
  driver_add ("/safety/failed-save-stays-unsaved", "map:0", test_failed_save_stays_unsaved);
  driver_add ("/safety/a-name-alone-is-unsaved-work", "map:0", test_a_name_alone_is_unsaved_work);
  driver_add ("/safety/each-record-keeps-its-history", "map:0", test_each_record_keeps_its_history);
  driver_add ("/safety/undo-leaves-overlays-alone", "map:0", test_undo_leaves_overlays_alone);
  driver_add ("/safety/work-survives-a-kill", NULL, test_work_survives_a_kill);
  driver_add ("/safety/truncation-is-reported", "map:0", test_truncation_is_reported);
  driver_add ("/safety/outside-changes-are-shown", "map:0", test_outside_changes_are_shown);
  driver_add ("/safety/overwriting-is-asked-about", "map:0", test_overwriting_is_asked_about);
  driver_add ("/safety/restore", "map:0", test_restore);
  driver_add ("/safety/a-dropped-file-opens", NULL, test_a_dropped_file_opens);
  driver_add ("/safety/a-bad-file-is-named", NULL, test_a_bad_file_is_named);
  return g_test_run ();
}
