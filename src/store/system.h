/* What differs between systems, other than the disk. See system-posix.c and system-windows.c. */
#pragma once

#include <glib.h>

#ifdef G_OS_WIN32
#define CST_ON_WINDOWS TRUE
#else
#define CST_ON_WINDOWS FALSE
#endif

typedef enum {
  CST_HIVE_MACHINE,
  CST_HIVE_USER
} CstHive;

/* Call first. Makes output plain UTF-8, and returns a new copy of the program's arguments in the
 * encoding of GLib's file names. */
GStrv cst_system_start (char **argv);

/* A new whole path for one of those in config.h. On Windows they go wherever the program goes. */
char *cst_system_locate (const char *path);
/* Tells gettext that the translations are in @folder, and which language the user reads. */
void cst_system_bind_translations (const char *folder);

/* The words of a command that the user typed, by the system's rules for quotes; and a new string
 * that those rules read as @word. */
GStrv cst_system_split_command (const char *command, GError **error);
char *cst_system_quote (const char *word);

/* New lists, which are empty but on Windows: the top folders of the hard disks, and the strings
 * called @name in the registry's @key and in each of its children, as a 32-bit program sees them.
 */
GStrv cst_system_list_drives (void);
GStrv cst_system_read_registry (CstHive hive, const char *key, const char *name);
