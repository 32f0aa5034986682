/* castellan-cli: finds the command that the first words name. */
#include "config.h"

#include <errno.h>
#include <stdio.h>

#include "cli/command.h"
#include "project/language.h"
#include "store/system.h"

static const struct {
  const char *heading;
  const CliCommand *commands;
} groups[] = {
  { N_ ("Looking"), cli_look_commands },
  { N_ ("Tables"), cli_report_commands },
  { N_ ("Named values"), cli_property_commands },
  { N_ ("Painting"), cli_paint_commands },
  { N_ ("Counties, names and minimaps"), cli_realm_commands },
  { N_ ("Saved games and scenarios"), cli_scenario_commands },
  { N_ ("Comparing with the original game"), cli_compare_commands },
  { N_ ("Problems"), cli_check_commands },
  { N_ ("Sieges"), cli_playtest_commands },
  { N_ ("Starting afresh"), cli_create_commands },
  { N_ ("Pictures"), cli_trace_commands },
  { N_ ("Files"), cli_file_commands },
  { N_ ("Making mods"), cli_mod_commands },
  { N_ ("Installing mods"), cli_installing_commands },
  { N_ ("Playing"), cli_play_commands },
};

static void
print_help (void)
{
  g_autoptr (GString) table = g_string_new (NULL);
  g_autofree char *kinds = cst_kinds_describe ();

  cli_print (_ ("Usage: castellan-cli COMMAND PATH [RECORD] [ARGUMENT ...]\n\n"
                "Edits the campaign maps and castles of Lords of the Realm II.\n"
                "PATH is a game folder, or one of its files.\n"
                "RECORD is one of %s."),
             kinds);

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++) {
    cli_table_add (table, "\n%s", _ (groups[i].heading));
    for (const CliCommand *command = groups[i].commands; command->name; command++)
      cli_table_add (table, "  %s\t%s", command->name, _ (command->summary));
  }
  cli_table_print (table);

  cli_print (_ ("\n“castellan-cli COMMAND --help” shows a command’s arguments and options.\n"
                "“castellan-cli --version” shows the version.\n"
                "Commands that edit save at once; “restore” puts the original back."));
}

/* How many of @words spell the command's name, or 0. */
static guint
match (const CliCommand *command, char **words)
{
  g_auto (GStrv) name = g_strsplit (command->name, " ", -1);

  for (guint i = 0; name[i]; i++)
    if (g_strcmp0 (name[i], words[i]) != 0)
      return 0;

  return g_strv_length (name);
}

static gboolean
is_help (const char *word)
{
  return !g_strcmp0 (word, "--help") || !g_strcmp0 (word, "-h") || !g_strcmp0 (word, "help");
}

static CliExit
dispatch (char **words)
{
  g_autofree char *prefix = g_strconcat (words[0], " ", NULL);
  g_autoptr (GString) family = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++) {
    for (const CliCommand *command = groups[i].commands; command->name; command++) {
      g_autofree char *title = g_strconcat ("castellan-cli ", command->name, NULL);
      guint n_words = match (command, words);

      if (n_words > 0) {
        g_set_prgname (title);
        return cli_command_run (command, words + n_words - 1);
      }
      if (g_str_has_prefix (command->name, prefix))
        cli_table_add (family, "  %s %s", title, command->arguments);
    }
  }

  if (family->len == 0) {
    cli_notice (_ ("There is no command “%s”; “castellan-cli --help” lists them"), words[0]);
  } else if (is_help (words[1])) {
    cli_table_print (family);
    return CLI_EXIT_DONE;
  } else {
    cli_notice (_ ("Use one of these:\n%s"), family->str);
  }
  return CLI_EXIT_TROUBLE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) words = cst_system_start (argv);
  CliExit status = CLI_EXIT_DONE;

  cst_language_init ();
  /* Only local files are ever opened, and looking for GVfs costs more than most commands. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);

  if (!words[1]) {
    cli_notice (_ ("A command is needed; “castellan-cli --help” lists them"));
    status = CLI_EXIT_TROUBLE;
  } else if (is_help (words[1]) && !words[2]) {
    print_help ();
  } else if (is_help (words[1])) {
    status = dispatch ((char *[]){ words[2], words[3] ? words[3] : "--help", "--help", NULL });
  } else if (g_str_equal (words[1], "--version")) {
    cli_print ("castellan-cli %s", PACKAGE_VERSION);
  } else {
    status = dispatch (words + 1);
  }

  if (fflush (stdout) != 0 || ferror (stdout)) {
    cli_notice (_ ("The output could not be written: %s"), g_strerror (errno));
    status = CLI_EXIT_TROUBLE;
  }
  return status;
}
