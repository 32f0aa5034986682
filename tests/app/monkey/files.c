/* The files that the monkey chooses, and what happens to the game's behind its back. */
#include <glib/gstdio.h>

#include "exchange/mods/mod.h"
#include "exchange/transfer.h"
#include "monkey.h"
#include "project/fixture.h"
#include "render/picture.h"

#define N_NAMES 4

/* A new path to one of the files in @folder whose name ends in @suffix, or NULL. */
static char *
choose_file (Monkey *monkey, const char *folder, const char *suffix)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  char *chosen = NULL;
  const char *name;

  for (guint n_seen = 0; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_str_has_suffix (name, suffix) && g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
        MONKEY_ROLL (monkey, ++n_seen) == 0) {
      g_free (chosen);
      chosen = g_steal_pointer (&path);
    }
  }
  return chosen;
}

static char *
choose_fitting_file (Monkey *monkey, const CstChoice *choice)
{
  const char *suffix = MONKEY_CHOOSE (monkey, choice->suffixes);
  char *path = choose_file (monkey, monkey->files,
                            suffix                ? suffix
                            : choice->suffixes[0] ? choice->suffixes[0]
                                                  : "");

  return path ? path
              : choose_file (monkey,
                             MONKEY_ROLL (monkey, 2) ? monkey->files : monkey->driver->folder, "");
}

char *
monkey_choose_path (const CstChoice *choice, gpointer data)
{
  Monkey *monkey = data;
  const char *const folders[] = { monkey->driver->folder, monkey->second_game, monkey->files };
  gboolean bare = !choice->suffixes[0] || MONKEY_ROLL (monkey, 5) == 0;

  if (MONKEY_ROLL (monkey, 8) == 0)
    return NULL;
  if (choice->mode == CST_CHOOSE_FOLDER)
    return g_strdup (MONKEY_CHOOSE (monkey, folders));
  if (choice->mode == CST_CHOOSE_FILE)
    return choose_fitting_file (monkey, choice);

  return g_strdup_printf ("%s/Fïle %d%s%s", monkey->files, MONKEY_ROLL (monkey, N_NAMES),
                          bare ? "" : ".", bare ? "" : choice->suffixes[0]);
}

static void
make_mod (Monkey *monkey)
{
  g_autoptr (CstProject) project = fixture_open (monkey->second_game, NULL);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autofree char *path = g_build_filename (monkey->files, "a" CST_MOD_EXTENSION, NULL);
  g_autoptr (CstMod) mod = NULL;

  fixture_set_name (project, "map:1", FIXTURE_TITLE, "Modded");
  g_ptr_array_add (documents, fixture_find (project, "map:1"));
  g_ptr_array_add (documents, fixture_find (project, "castle:2"));
  mod = cst_mod_pack (&(CstManifest){ .name = "A <Mod>" }, documents, NULL);
  g_assert_true (cst_mod_save (mod, path, NULL));
}

void
monkey_make_files (Monkey *monkey)
{
  const CstRecord *record = driver_record (monkey->driver);
  CstLook look = cst_editor_get_plain_look (monkey->driver->editor);
  g_autoptr (CstScene) scene = cst_scene_new (record, &look);
  g_autofree char *picture = NULL;
  g_autofree char *json = NULL;

  monkey->files = test_make_folder ();
  picture = g_build_filename (monkey->files, "picture.png", NULL);
  json = g_build_filename (monkey->files, "record.json", NULL);
  g_assert_true (cst_picture_write_png (scene, 0.125, picture, NULL));
  g_assert_true (cst_export_record (record, &look, json, NULL));
  test_write (monkey->files, "broken.json", "{", 1);

  monkey->second_game = test_make_folder ();
  test_write_sample (monkey->second_game);
  make_mod (monkey);
}

/* The record that is on show, if the other program finds it too. */
static void
edit_from_outside (Monkey *monkey)
{
  CstEditor *editor = monkey->driver->editor;
  g_autoptr (CstProject) project = cst_project_open (monkey->driver->folder, NULL, NULL);
  CstDocument *document =
    project && editor ? cst_project_lookup (project, cst_editor_get_record (editor)->id) : NULL;
  g_autoptr (CstRecord) edited = document ? cst_document_edit (document) : NULL;

  if (!edited)
    return;

  g_test_message ("Another Castellan saves");
  edited->bytes[MONKEY_ROLL (monkey, cst_layout_of (edited->id.kind)->planes_size)] ^= 1;
  cst_document_commit (document, edited, "Outside");
  cst_project_save (project, CST_SAVE_DEFAULT, NULL);
}

/* Cuts a file short or takes it away, lets the window see that, and puts it back. */
static void
break_for_a_moment (Monkey *monkey, const char *path)
{
  g_autofree char *contents = NULL;
  gsize size;

  if (!path || !g_file_get_contents (path, &contents, &size, NULL))
    return;

  g_test_message ("Breaking %s", path);
  if (MONKEY_ROLL (monkey, 2))
    g_assert_true (g_file_set_contents (path, contents, MONKEY_ROLL (monkey, size + 1), NULL));
  else
    g_assert_no_errno (g_remove (path));
  driver_input (monkey->driver, "sleep 0.4 key ctrl+s");
  g_assert_true (g_file_set_contents (path, contents, (gssize) size, NULL));
}

static void
copy_a_save (Monkey *monkey, const char *path)
{
  g_autofree char *name = g_strdup_printf ("copy%d.sav", MONKEY_ROLL (monkey, N_NAMES));
  g_autofree char *contents = NULL;
  gsize size;

  g_test_message ("The game saves %s", name);
  if (path && g_file_get_contents (path, &contents, &size, NULL))
    test_write (monkey->driver->folder, name, contents, size);
}

void
monkey_meddle (Monkey *monkey)
{
  int roll = MONKEY_ROLL (monkey, 4);
  g_autofree char *path = choose_file (monkey, monkey->driver->folder, roll == 0 ? ".sav" : "");

  if (roll == 0)
    copy_a_save (monkey, path);
  else if (roll == 1)
    break_for_a_moment (monkey, path);
  else
    edit_from_outside (monkey);
}
