/* Exporting, importing and opening, whatever the files are called; and jobs. */
#include "app/dialogs/jobs.h"
#include "driver.h"
#include "exchange/mods/mod.h"
#include "project/fixture.h"

static char *
export_to (Driver *driver, const char *action, const char *folder, const char *name)
{
  char *path = g_build_filename (folder, name, NULL);

  driver_choose (path);
  driver_activate (driver, "%s", action);
  driver_finish_jobs (driver);
  return path;
}

static void
test_the_command_decides_the_format (Driver *driver, gconstpointer data)
{
  static const char *const formats[] = { "export('json')", "export('bin')" };
  g_autofree char *folder = test_make_folder ();
  g_autofree char *picture = export_to (driver, "export-minimap", folder, "small");
  g_autoptr (GBytes) png = test_read (folder, "small");
  g_autoptr (CstRecord) before = cst_record_copy (driver_record (driver));

  g_assert_cmpmem (g_bytes_get_data (png, NULL), 4, "\x89PNG", 4);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autofree char *path = export_to (driver, formats[i], folder, "Wales v1.2");

    driver_activate (driver, "brush('part=77')");
    driver_click (driver, AT (30, 30));
    g_assert_false (cst_record_equal (driver_record (driver), before));
    driver_activate (driver, "import");
    driver_finish_jobs (driver);
    g_assert_true (cst_record_equal (driver_record (driver), before));
  }

  driver_choose (picture);
  driver_activate (driver, "import");
  driver_await_text ("small: This is neither JSON");
}

static char *
choose_only_a_folder (const CstChoice *choice, gpointer folder)
{
  g_assert_cmpint (choice->mode, ==, CST_CHOOSE_FOLDER);
  return g_strdup (folder);
}

static void
test_tiled_asks_for_a_folder (Driver *driver, gconstpointer data)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (GBytes) kept = NULL;

  driver_set_chooser (choose_only_a_folder, folder);
  driver_activate (driver, "export('tmj')");
  driver_await_text ("Exported “Wooden Palisade.tmj”");

  test_write (folder, "Wooden Palisade.tmj", "mine", 4);
  driver_activate (driver, "export('tmj')");
  driver_press (driver, "Cancel");
  kept = test_read (folder, "Wooden Palisade.tmj");
  g_assert_cmpuint (g_bytes_get_size (kept), ==, 4);
}

static void
test_a_mod_is_known_by_its_content (Driver *driver, gconstpointer data)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "gift", NULL);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (CstMod) mod = NULL;

  g_ptr_array_add (documents, cst_editor_get_document (driver->editor));
  mod = cst_mod_pack (&(CstManifest){ .name = "A Gift" }, documents, NULL);
  g_assert_true (cst_mod_save (mod, path, NULL));
  cst_window_open (CST_WINDOW (driver->window), path, NULL);
  driver_await_text ("A Gift");
  g_assert_true (driver_top_window () != driver->window);
}

static gboolean
work_until_cancelled (gpointer data, CstJob *job, GError **error)
{
  cst_job_report (job, 0.5);
  while (!g_cancellable_set_error_if_cancelled (cst_job_get_cancellable (job), error))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  return FALSE;
}

static void
note_failure (gpointer owner, gpointer n_cancelled, const GError *error)
{
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  ++*(guint *) n_cancelled;
}

static void
test_jobs_can_be_cancelled (Driver *driver, gconstpointer data)
{
  CstJobPlan plan = { "Toiling…", .work = work_until_cancelled, .failed = note_failure };
  guint n_cancelled = 0;
  GtkWidget *meter;

  cst_job_start (driver->canvas, &plan, &n_cancelled);
  meter = gtk_widget_get_ancestor (driver_await_text ("Toiling…"), GTK_TYPE_PROGRESS_BAR);
  g_assert_cmpfloat (gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (meter)), ==, 0.5);
  g_signal_emit_by_name (gtk_widget_get_next_sibling (meter), "clicked");
  driver_finish_jobs (driver);
  g_assert_null (driver_find_text ("Toiling…"));

  plan.flags = CST_JOB_MODAL | CST_JOB_ONLY_READS;
  cst_job_start (driver->canvas, &plan, &n_cancelled);
  driver_input (driver, "key l");
  driver_press (driver, "Cancel");
  driver_finish_jobs (driver);
  g_assert_cmpuint (n_cancelled, ==, 2);
  g_assert_cmpint (cst_editor_get_tool (driver->editor), ==, CST_TOOL_BRUSH);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/files/the-command-decides-the-format", "map:0",
              test_the_command_decides_the_format);
  driver_add ("/files/tiled-asks-for-a-folder", "castle:0", test_tiled_asks_for_a_folder);
  driver_add ("/files/a-mod-is-known-by-its-content", "map:0", test_a_mod_is_known_by_its_content);
  driver_add ("/files/jobs-can-be-cancelled", "map:0", test_jobs_can_be_cancelled);
  return g_test_run ();
}
