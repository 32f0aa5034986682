/* The batch files that install a zip's game files on Windows, and take them out again.
 *
 * They are never given a mod's text: only the game's own file names, names that we made up, and
 * numbers. */
#pragma once

#include <glib.h>

/* The zip's folder for the game files. */
#define CST_SCRIPT_FILES "files"

typedef struct {
  const char *name;    /* letters, digits, "_" and "." */
  gsize expected_size; /* of the player's own file, or 0 for any */
  gboolean is_copied;  /* or else only its size is checked */
  gboolean is_save;
} CstScriptFile;

/* New bytes. @id tells this zip's installation from another's, and is hexadecimal. */
GBytes *cst_script_new_install (const char *id, const CstScriptFile *files, guint n_files);
GBytes *cst_script_new_uninstall (void);
