/* A game folder of our own maps and castles, for trying the editor without the game. */
#pragma once

#include <glib.h>

/* Creates @folder if need be. Refuses to overwrite a game file that is already there. */
gboolean cst_sample_create (const char *folder, GError **error);
