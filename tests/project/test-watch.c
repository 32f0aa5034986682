#include "project/fixture.h"
#include "project/watch.h"

#define FRAME offsetof (CstMap, frame)

typedef struct {
  char *folder;
  CstProject *project;
  CstWatch *watch;
  GString *heard;
} Watched;

static void
set_up (Watched *watched, gconstpointer data)
{
  watched->folder = fixture_make_game ();
  watched->project = fixture_open (watched->folder, NULL);
  watched->watch = cst_watch_new (watched->project);
  watched->heard = fixture_listen (watched->project);
}

static void
tear_down (Watched *watched, gconstpointer data)
{
  cst_watch_free (watched->watch);
  g_assert_finalize_object (watched->project);
  g_free (watched->folder);
}

/* Waits for the next notices, which must be just these. */
static void
expect (Watched *watched, const char *notices)
{
  while (watched->heard->len == 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (watched->heard->str, ==, notices);
  g_string_truncate (watched->heard, 0);
}

static void
replace_by_rename (Watched *watched, const char *name, gsize offset, guint8 value)
{
  g_autoptr (GBytes) bytes = test_read (watched->folder, name);

  test_write (watched->folder, "new", g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  fixture_poke (watched->folder, "new", offset, value);
  fixture_rename (watched->folder, "new", name);
}

static void
test_replaced_twice (Watched *watched, gconstpointer data)
{
  for (guint8 value = 101; value <= 102; value++) {
    fixture_set_byte (watched->project, "castle:0", 0, value);
    fixture_set_name (watched->project, "map:0", value % 2, "Our own save");
    fixture_save (watched->project);

    replace_by_rename (watched, "L2_maps.dat", FRAME, value);
    expect (watched, "Another program changed “L2_maps.dat”\n");
    g_assert_cmpuint (fixture_get_byte (watched->project, "map:0", FRAME), ==, value);
    g_assert_false (cst_project_is_modified (watched->project));
  }
  replace_by_rename (watched, "PL8/Stnfield.pl8", 168, 9);
  expect (watched, "Another program changed “PL8/Stnfield.pl8”\n");
  g_assert_cmpuint (fixture_get_byte (watched->project, "castle:0", 0), ==, 9);
}

static void
test_truncated (Watched *watched, gconstpointer data)
{
  g_autoptr (GBytes) whole = test_read (watched->folder, "L2_maps.dat");
  g_autoptr (GError) error = NULL;

  fixture_set_byte (watched->project, "map:1", FRAME, 100);
  fixture_truncate (watched->folder, "L2_maps.dat", 1000);
  expect (watched, "“L2_maps.dat” has 1000 bytes and cannot be used. Expected a whole number of "
                   "maps of 32961 bytes each. What you have open is kept.\n");

  /* Also a record that had not been looked at yet. */
  g_assert_cmpuint (fixture_get_byte (watched->project, "map:3", 0), !=, 0);
  fixture_set_byte (watched->project, "map:1", FRAME + 1, 101);
  g_assert_false (cst_project_save (watched->project, CST_SAVE_OVERWRITE, &error));
  fixture_assert_mentions (error->message, "“L2_maps.dat” has 1000 bytes");

  test_write (watched->folder, "L2_maps.dat", g_bytes_get_data (whole, NULL),
              g_bytes_get_size (whole));
  fixture_save (watched->project);
  g_assert_cmpuint (fixture_peek (watched->folder, "L2_maps.dat", CST_MAP_RECORD_SIZE + FRAME), ==,
                    100);
}

static void
test_unsaved_work_stays (Watched *watched, gconstpointer data)
{
  CstDocument *map = fixture_find (watched->project, "map:0");

  fixture_set_byte (watched->project, "map:0", FRAME, 100);
  fixture_poke (watched->folder, "L2_maps.dat", FRAME, 101);
  expect (watched, "Another program changed “L2_maps.dat”\n");
  g_assert_true (cst_document_is_modified (map));
  g_assert_cmpuint (cst_document_get_record (map)->map.frame[0], ==, 100);

  cst_document_revert (map);
  g_assert_cmpuint (cst_document_get_record (map)->map.frame[0], ==, 101);
  cst_document_undo (map);
  fixture_save (watched->project);
  g_assert_cmpuint (fixture_peek (watched->folder, "L2_maps.dat", FRAME), ==, 100);
}

/* The main loop never runs here, as if the system reported no changes. */
static void
test_without_monitors (Watched *watched, gconstpointer data)
{
  const GPtrArray *documents = cst_project_get_documents (watched->project);
  guint n_documents = documents->len;

  cst_watch_check (watched->watch);
  fixture_rename (watched->folder, "one.sav", "two.sav");
  cst_watch_check (watched->watch);
  g_assert_cmpstr (watched->heard->str, ==, "“one.sav” is missing. What you have open is kept.\n");
  g_assert_cmpuint (documents->len, ==, n_documents + 2 + CST_N_SIEGES);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add ("/watch/replaced-twice", Watched, NULL, set_up, test_replaced_twice, tear_down);
  g_test_add ("/watch/truncated", Watched, NULL, set_up, test_truncated, tear_down);
  g_test_add ("/watch/unsaved-work-stays", Watched, NULL, set_up, test_unsaved_work_stays,
              tear_down);
  g_test_add ("/watch/without-monitors", Watched, NULL, set_up, test_without_monitors, tear_down);
  return g_test_run ();
}
