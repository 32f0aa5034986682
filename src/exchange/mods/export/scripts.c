#include "exchange/mods/export/scripts.h"

#include "data/scripts/script-resources.h"

#define RESOURCE_FOLDER "/io/github/castellan_editor/Castellan/scripts/"

static GString *
load (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_FOLDER, name, NULL);
  g_autoptr (GBytes) text =
    g_resource_lookup_data (cst_scripts_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_string_new (g_bytes_get_data (text, NULL));
}

/* Frees @lines. */
static void
fill (GString *script, const char *line, GString *lines)
{
  g_string_replace (script, line, lines->str, 1);
  g_string_free (lines, TRUE);
}

/* cmd loses its place among labels unless lines end as on Windows. */
static GBytes *
finish (GString *script)
{
  fill (script, "@FIND-GAME@\n", load ("find-game.bat"));
  fill (script, "@END@\n", load ("end.bat"));
  g_string_replace (script, "\n", "\r\n", 0);
  return g_string_free_to_bytes (script);
}

static gboolean
is_plain (const char *word)
{
  return g_regex_match_simple ("^[A-Za-z0-9_.]+\\z", word, G_REGEX_RAW, 0);
}

GBytes *
cst_script_new_install (const char *id, const CstScriptFile *files, guint n_files)
{
  GString *script = load ("install.bat");
  GString *checks = g_string_new (NULL);
  GString *backups = g_string_new (NULL);
  GString *copies = g_string_new (NULL);

  g_assert (is_plain (id));
  for (const CstScriptFile *file = files; file < files + n_files; file++) {
    g_assert (is_plain (file->name));
    if (file->expected_size > 0)
      g_string_append_printf (checks, "call :check_size %s %zu\n", file->name, file->expected_size);
    if (file->is_copied && !file->is_save)
      g_string_append_printf (backups, "call :back_up %s\n", file->name);
    if (file->is_copied)
      g_string_append_printf (copies, "call :%s %s\n", file->is_save ? "add_save" : "copy_file",
                              file->name);
  }

  g_string_replace (script, "@ID@", id, 0);
  fill (script, "@CHECK-SIZES@\n", checks);
  fill (script, "@BACK-UP@\n", backups);
  fill (script, "@COPY-FILES@\n", copies);
  return finish (script);
}

GBytes *
cst_script_new_uninstall (void)
{
  return finish (load ("uninstall.bat"));
}
