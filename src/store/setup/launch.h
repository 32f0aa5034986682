/* Starting the game as it was installed. See docs/reference/playing.md.
 *
 * A launch is a list of arguments, and no shell ever sees it. Nothing that the game's folder holds
 * goes into one but the spelling of the game's program and Steam's number for it. */
#pragma once

#include <gio/gio.h>

/* To read only. */
typedef struct {
  char *folder;    /* the game quits without a word unless it starts here */
  GStrv variables; /* each NAME=VALUE */
  GStrv arguments; /* the program first */
  char *link;      /* when all that the program does is to open Steam's link; or else NULL */
} CstLaunch;

/* Through Steam, Wine or DOSBox. Refused when the folder has no program of the game's. */
CstLaunch *cst_launch_find (const char *folder, GError **error);
/* From the user's own @command: words as a shell would split them, of which the first may set
 * variables. Or just a Steam link. */
CstLaunch *cst_launch_parse (const char *folder, const char *command, GError **error);
void cst_launch_free (CstLaunch *launch);

/* New strings: the command as cst_launch_parse() reads it, and a line for a terminal that changes
 * to the folder first. */
char *cst_launch_dup_command (const CstLaunch *launch);
char *cst_launch_dup_terminal_line (const CstLaunch *launch);

/* FALSE in a sandbox, which can open Steam's link but start no program outside it. */
gboolean cst_launch_is_possible (const CstLaunch *launch);
/* Finishes when the program has ended, and fails if it did. Cancelling leaves it running. */
void cst_launch_run_async (const CstLaunch *launch, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
gboolean cst_launch_run_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstLaunch, cst_launch_free)
