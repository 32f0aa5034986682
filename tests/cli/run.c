#include "cli/run.h"

#include <glib/gstdio.h>

#include "project/project.h"

static Shell *
shell_new (void)
{
  Shell *shell = g_new0 (Shell, 1);

  shell->folder = test_make_folder ();
  shell->game = g_build_filename (shell->folder, "G", NULL);
  return shell;
}

Shell *
shell_new_with_sample (void)
{
  Shell *shell = shell_new ();

  test_write_sample (shell->game);
  return shell;
}

Shell *
shell_new_with_game (void)
{
  g_autofree char *copy = NULL;
  Shell *shell;

  if (!test_need_game ())
    return NULL;

  shell = shell_new ();
  copy = test_copy_game ();
  g_assert_no_errno (g_rename (copy, shell->game));
  return shell;
}

void
shell_free (Shell *shell)
{
  g_free (shell->folder);
  g_free (shell->game);
  g_free (shell->out);
  g_free (shell->err);
  g_clear_pointer (&shell->json, json_node_unref);
  g_free (shell);
}

void
shell_run (Shell *shell, int status, const char *format, ...)
{
  g_autofree char *program = g_shell_quote (g_getenv ("CASTELLAN_CLI"));
  g_autoptr (GString) line = g_string_append_c (g_string_new (program), ' ');
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  int wait_status;
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (line, format, args);
  va_end (args);

  g_clear_pointer (&shell->out, g_free);
  g_clear_pointer (&shell->err, g_free);
  g_assert_true (g_shell_parse_argv (line->str, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (shell->folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &shell->out,
                               &shell->err, &wait_status, NULL));

  /* A sanitizer exits with 1, as a refusal does. */
  g_spawn_check_wait_status (wait_status, &error);
  if ((status == 0 ? error != NULL : !g_error_matches (error, G_SPAWN_EXIT_ERROR, status)) ||
      strstr (shell->err, "Sanitizer") || strstr (shell->err, "runtime error"))
    g_error ("%s\nshould exit with %d, but: %s\n%s%s", line->str, status,
             error ? error->message : "succeeded", shell->out, shell->err);
  if (status != 0)
    g_assert_true (*shell->err || *shell->out);
}

JsonObject *
shell_get_json (Shell *shell)
{
  g_clear_pointer (&shell->json, json_node_unref);
  shell->json = json_from_string (shell->out, NULL);
  g_assert_nonnull (shell->json);
  return json_node_get_object (shell->json);
}

GBytes *
shell_read (Shell *shell, const char *name)
{
  return test_read (shell->folder, name);
}

CstRecord *
shell_load (Shell *shell, const char *record)
{
  g_autoptr (CstProject) project = cst_project_open (shell->game, NULL, NULL);
  CstDocument *document = cst_project_find (project, record, NULL);

  g_assert_nonnull (document);
  return cst_record_ref (cst_document_get_record (document));
}
