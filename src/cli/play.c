/* The command that starts the game. */
#include <stdio.h>

#include "cli/command.h"
#include "store/setup/launch.h"

static void
on_ended (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static gboolean
run_and_wait (const CstLaunch *launch, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  cst_launch_run_async (launch, NULL, on_ended, &result);
  while (!result)
    g_main_context_iteration (NULL, TRUE);
  return cst_launch_run_finish (result, error);
}

static void
print_launch (const CstLaunch *launch, CstDocument *document)
{
  g_autoptr (GString) table = g_string_new (NULL);
  g_autofree char *command = cst_launch_dup_command (launch);
  g_autofree char *folder = g_filename_display_name (launch->folder);
  g_autofree char *directions = document ? cst_document_dup_directions (document) : NULL;

  cli_table_add (table, "%s\t%s", _ ("Command"), command);
  cli_table_add (table, "%s\t%s", _ ("Folder"), folder);
  if (directions)
    cli_table_add (table, "%s\t%s", _ ("In the game"), directions);
  cli_table_print (table);
}

static gboolean
run_play (CliCall *call, GError **error)
{
  const char *folder = cst_project_get_folder (call->project);
  const char *command = cli_get (call, "command");
  CstDocument *document = cst_project_get_first (call->project);
  g_autoptr (CstLaunch) launch = NULL;

  /* A folder stands for no one map, but a saved game does for itself. */
  if (document && !cst_document_is_in_save (document))
    document = NULL;
  if (!cli_find_optional (call, &document, error))
    return FALSE;

  launch = command ? cst_launch_parse (folder, command, error) : cst_launch_find (folder, error);
  if (!launch)
    return FALSE;

  print_launch (launch, document);
  fflush (stdout);
  return cli_has (call, "dry-run") || run_and_wait (launch, error);
}

static const CliOption play_options[] = {
  { "dry-run", NULL, N_ ("Only show the command and its folder") },
  { "command", "TEXT", N_ ("Your own command, which is never given to a shell") },
  { 0 },
};

const CliCommand cli_play_commands[] = {
  { "play", "PATH [RECORD]", N_ ("Start the game as it was installed"), CLI_NEEDS_PROJECT, run_play,
    play_options },
  { 0 },
};
