#include "support.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <locale.h>

#include "project/sample.h"
#include "siege/generate/templates.h"

/* GLib abandons each test's folder names on purpose, and before 2.76 does not tell LeakSanitizer.
 * A suppression would need slow unwinding on every allocation, so keep them reachable instead. */
static GPtrArray *folder_names;

static void
keep_folder_names (gpointer unused)
{
  gconstpointer names[] = {
    g_get_home_dir (),         g_get_user_cache_dir (),     g_get_user_config_dir (),
    g_get_user_data_dir (),    g_get_user_state_dir (),     g_get_user_runtime_dir (),
    g_get_system_data_dirs (), g_get_system_config_dirs (),
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (folder_names, (gpointer) names[i]);
}

static void
on_glib_debug (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  if (g_str_has_prefix (message, "g_set_user_dirs: Setting HOME"))
    g_test_queue_destroy (keep_folder_names, NULL);
}

void
test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "");
#ifdef G_OS_UNIX
  /* Before the empty folders hide it: gdk-pixbuf knows most files by the system's MIME database. */
  g_content_type_set_mime_dirs (NULL);
#endif
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  folder_names = g_ptr_array_new ();
  keep_folder_names (NULL);
  g_log_set_handler ("GLib", G_LOG_LEVEL_DEBUG, on_glib_debug, NULL);
}

char *
test_make_folder (void)
{
  char *path = g_canonicalize_filename ("Château d'essai XXXXXX", g_get_user_cache_dir ());

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_nonnull (g_mkdtemp (path));
  return path;
}

static const char *
game_folder (void)
{
  const char *folder = g_getenv ("CASTELLAN_TEST_GAME");

  return folder && *folder ? folder : NULL;
}

gboolean
test_need_game (void)
{
  if (!game_folder ())
    g_test_skip ("CASTELLAN_TEST_GAME is not set");
  return game_folder () != NULL;
}

static void
copy_folder (const char *from, const char *to)
{
  g_autoptr (GDir) dir = g_dir_open (from, 0, NULL);
  const char *name;

  g_assert_nonnull (dir);
  g_assert_no_errno (g_mkdir_with_parents (to, 0700));
  while ((name = g_dir_read_name (dir))) {
    g_autofree char *source = g_build_filename (from, name, NULL);
    g_autofree char *target = g_build_filename (to, name, NULL);

    if (g_file_test (source, G_FILE_TEST_IS_DIR)) {
      copy_folder (source, target);
    } else {
      g_autoptr (GBytes) bytes = test_read (from, name);

      test_write (to, name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
  }
}

void
test_write_sample (const char *folder)
{
  static GHashTable *files;
  GHashTableIter iter;
  gpointer name, bytes;

  if (!files) {
    g_autofree char *first = test_make_folder ();
    g_autoptr (GDir) dir = NULL;

    g_assert_true (cst_sample_create (first, NULL));
    files = g_hash_table_new (NULL, NULL);
    dir = g_dir_open (first, 0, NULL);
    for (const char *file; (file = g_dir_read_name (dir));)
      g_hash_table_insert (files, g_strdup (file), test_read (first, file));
  }

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (g_hash_table_iter_init (&iter, files); g_hash_table_iter_next (&iter, &name, &bytes);)
    test_write (folder, name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
test_copy_game (void)
{
  char *copy = test_make_folder ();

  copy_folder (game_folder (), copy);
  return copy;
}

GBytes *
test_read_game (const char *name)
{
  return test_read (game_folder (), name);
}

void
test_make_symbolic_link (const char *target, const char *path)
{
  g_autoptr (GFile) link = g_file_new_for_path (path);

  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
}

GBytes *
test_read (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  char *contents;
  gsize size;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (contents, size);
}

void
test_write (const char *folder, const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  /* With these flags GLib 2.74 does not truncate a file that is already there. */
  g_unlink (path);
  g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0644, &error);
  g_assert_no_error (error);
}

CstRecord *
test_record (const char *name)
{
  CstRecordId id;

  g_assert_true (cst_record_id_parse (&id, name, NULL));
  return cst_record_new (id);
}

CstRecord *
test_template (guint level)
{
  CstRecord *design = cst_record_new ((CstRecordId){ CST_KIND_CASTLE, level });

  cst_template_build (design, level);
  return design;
}

gboolean
test_try_paint (const CstDomain *domain, CstRecord *record, const char *command, GError **error)
{
  static const char *const shapes[] = { "line", "rect", "ellipse", "fill" };
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (CstPoint));
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  CstStroke stroke = { .domain = domain };
  char **word = words;

  for (CstShape shape = 0; shape < G_N_ELEMENTS (shapes); shape++) {
    if (g_str_equal (words[0], shapes[shape])) {
      stroke.shape = shape;
      word++;
    }
  }
  if (!cst_paint_parse (&stroke.paint, domain, record->id.kind, *word++, error))
    return FALSE;

  for (; *word; word++) {
    char *comma;
    CstPoint at = { .x = (int) g_ascii_strtoll (*word, &comma, 10) };

    g_assert_cmpint (*comma, ==, ',');
    at.y = (int) g_ascii_strtoll (comma + 1, NULL, 10);
    g_array_append_val (points, at);
  }
  stroke.points = (const CstPoint *) points->data;
  stroke.n_points = points->len;
  return cst_stroke_apply (&stroke, record, error);
}

void
test_paint (const CstDomain *domain, CstRecord *record, const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *command = NULL;
  va_list args;

  va_start (args, format);
  command = g_strdup_vprintf (format, args);
  va_end (args);

  if (!test_try_paint (domain, record, command, &error))
    g_error ("“%s” failed: %s", command, error->message);
}

guint
test_count_problems (const CstDomain *domain, const CstRecord *record, const char *rule_id)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (domain, record);
  const CstRule *rule = cst_rule_find (domain, rule_id);
  guint count = 0;

  g_assert_nonnull (rule);
  for (guint i = 0; i < problems->len; i++)
    count += ((const CstProblem *) g_ptr_array_index (problems, i))->rule == rule;
  return count;
}
