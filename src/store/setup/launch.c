#include "store/setup/launch.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/disk.h"
#include "store/lookup.h"
#include "store/setup/sandbox.h"
#include "store/setup/steam.h"
#include "store/setup/wine.h"
#include "store/system.h"

#define WINDOWS_PROGRAM "Lords2.exe"
#define DOS_PROGRAM "L2D.EXE"

/* The first of each list that is installed is the one to use. */
static const char *const link_openers[] = { "steam", "xdg-open", NULL };
static const char *const dos_emulators[] = { "dosbox", "dosbox-staging", "dosbox-x", NULL };

static const char *
choose_program (const char *const *programs)
{
  for (const char *const *program = programs; *program; program++) {
    g_autofree char *path = g_find_program_in_path (*program);

    if (path)
      return *program;
  }
  return programs[0];
}

/* A launch being put together. */
typedef struct {
  char *folder; /* as the program will know it */
  GStrvBuilder *variables, *arguments;
} Words;

static Words
words_new (const char *folder)
{
  return (Words){ cst_sandbox_find_host_path (folder), g_strv_builder_new (),
                  g_strv_builder_new () };
}

static void
words_clear (Words *words)
{
  g_free (words->folder);
  g_strv_builder_unref (words->variables);
  g_strv_builder_unref (words->arguments);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, words_clear)

static CstLaunch *
words_end (Words *words)
{
  CstLaunch launch = { g_strdup (words->folder), g_strv_builder_end (words->variables),
                       g_strv_builder_end (words->arguments) };

  if (g_strv_length (launch.arguments) == 2 &&
      g_strv_contains (link_openers, launch.arguments[0]) &&
      cst_steam_is_link (launch.arguments[1]))
    launch.link = g_strdup (launch.arguments[1]);
  return g_memdup2 (&launch, sizeof launch);
}

static void
add_wine (Words *words)
{
  g_autofree char *prefix = cst_wine_find_prefix (words->folder);
  g_autofree char *variable = g_strconcat ("WINEPREFIX=", prefix, NULL);

  if (prefix)
    g_strv_builder_add (words->variables, variable);
  g_strv_builder_add (words->arguments, "wine");
}

static gboolean
add_steam (Words *words, const char *folder)
{
  g_autofree char *resolved = cst_disk_resolve (folder);
  g_autofree char *link = resolved ? cst_steam_find_link (resolved) : NULL;
  g_autofree char *prefix = cst_wine_find_prefix (words->folder);

  /* A sandbox is given the game's folder, and not the manifest above it. */
  if (!link && cst_sandbox_is_active () && cst_steam_holds (words->folder))
    link = g_strdup (CST_STEAM_PROBABLE_LINK);
  if (!link)
    return FALSE;

  if (prefix) {
    add_wine (words);
    g_strv_builder_add_many (words->arguments, "start", link, NULL);
  } else {
    g_strv_builder_add_many (words->arguments, choose_program (link_openers), link, NULL);
  }
  return TRUE;
}

static gboolean
add_windows_game (Words *words, const char *folder)
{
  g_autofree char *program = cst_lookup_child (folder, WINDOWS_PROGRAM);
  g_autofree char *graphics = cst_lookup_child (folder, "ddraw.dll");
  g_autofree char *path = g_build_filename (".", program, NULL);

  if (!program)
    return FALSE;

  if (!CST_ON_WINDOWS)
    add_wine (words);
  /* Wine prefers its own, and the one beside the game is there to mend its colours. */
  if (!CST_ON_WINDOWS && graphics)
    g_strv_builder_add (words->variables, "WINEDLLOVERRIDES=ddraw=n,b");
  g_strv_builder_add (words->arguments, CST_ON_WINDOWS ? path : program);
  return TRUE;
}

/* DOSBox reads a dosbox.conf in the folder, whose commands the user has not seen. */
static gboolean
add_dos_game (Words *words, const char *folder)
{
  g_autofree char *program = cst_lookup_child (folder, DOS_PROGRAM);

  if (program)
    g_strv_builder_add_many (words->arguments, choose_program (dos_emulators), "-noautoexec", "-c",
                             "mount c .", "-c", "c:", "-c", DOS_PROGRAM, "-c", "exit", NULL);
  return program != NULL;
}

CstLaunch *
cst_launch_find (const char *folder, GError **error)
{
  g_auto (Words) words = words_new (folder);
  g_autofree char *name = g_filename_display_name (words.folder);

  if ((CST_ON_WINDOWS && add_windows_game (&words, folder)) || add_steam (&words, folder) ||
      add_windows_game (&words, folder) || add_dos_game (&words, folder))
    return words_end (&words);

  cst_fail (error, CST_ERROR_REFUSED, _ ("“%s” holds neither %s nor %s, which start the game"),
            name, WINDOWS_PROGRAM, DOS_PROGRAM);
  return NULL;
}

static gboolean
is_variable (const char *word)
{
  return g_regex_match_simple ("^[A-Za-z_][A-Za-z0-9_]*=", word, G_REGEX_RAW, 0);
}

CstLaunch *
cst_launch_parse (const char *folder, const char *command, GError **error)
{
  g_auto (Words) words = words_new (folder);
  g_autoptr (GError) cause = NULL;
  g_auto (GStrv) all = cst_system_split_command (command, &cause);
  char **word;

  if (!all) {
    cst_fail (error, CST_ERROR_USAGE, _ ("The command cannot be read: %s"), cause->message);
    return NULL;
  }

  for (word = all; *word && is_variable (*word); word++)
    g_strv_builder_add (words.variables, *word);
  if (!*word) {
    cst_fail (error, CST_ERROR_USAGE, _ ("The command names no program"));
    return NULL;
  }

  if (cst_steam_is_link (*word))
    g_strv_builder_add (words.arguments, choose_program (link_openers));
  g_strv_builder_addv (words.arguments, (const char **) word);
  return words_end (&words);
}

void
cst_launch_free (CstLaunch *launch)
{
  g_free (launch->folder);
  g_strfreev (launch->variables);
  g_strfreev (launch->arguments);
  g_free (launch->link);
  g_free (launch);
}

/* Quotes what follows the first @n_plain bytes of @word, where a shell would need that. */
static void
append_word (GString *line, const char *word, gsize n_plain)
{
  g_autofree char *quoted = cst_system_quote (word + n_plain);

  if (line->len > 0)
    g_string_append_c (line, ' ');
  g_string_append_len (line, word, (gssize) n_plain);
  g_string_append (line, quoted);
}

static char *
append_command (GString *line, const CstLaunch *launch)
{
  for (char **variable = launch->variables; *variable; variable++)
    append_word (line, *variable, strcspn (*variable, "=") + 1);
  for (char **argument = launch->arguments; *argument; argument++)
    append_word (line, *argument, 0);
  return g_utf8_make_valid (line->str, -1);
}

char *
cst_launch_dup_command (const CstLaunch *launch)
{
  g_autoptr (GString) line = g_string_new (NULL);

  return append_command (line, launch);
}

char *
cst_launch_dup_terminal_line (const CstLaunch *launch)
{
  g_autoptr (GString) line = g_string_new ("cd");

  append_word (line, launch->folder, 0);
  return append_command (g_string_append (line, " &&"), launch);
}
