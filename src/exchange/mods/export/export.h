/* A mod as whole game files, for players who have the game but not this editor. They are the
 * original game's files with the mod put in, and the project's folder is left alone.
 *
 * @slot and @force are as for installing. Each returns a new list of the game files' names. */
#pragma once

#include "exchange/mods/plan.h"

/* Into @folder, with a note on what to do with them. */
GStrv cst_mod_export_files (const CstMod *mod, CstProject *project, int slot, gboolean force,
                            const char *folder, GError **error);
/* Into one zip at @path, with scripts that install and remove them, a read-me, and the mod. */
GStrv cst_mod_export_zip (const CstMod *mod, CstProject *project, int slot, gboolean force,
                          const char *path, GError **error);
