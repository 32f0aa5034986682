/* The link by which Steam starts a game that it has installed. */
#pragma once

#include <glib.h>

/* The game's link as far as it is known, for when Steam's own files cannot be read. */
#define CST_STEAM_PROBABLE_LINK "steam://rungameid/397350"

/* Whether @folder lies in a Steam library, by its path alone. */
gboolean cst_steam_holds (const char *folder);
/* A new link, from the library's manifest of the game that holds @folder; NULL without one. */
char *cst_steam_find_link (const char *folder);
/* Whether @text is such a link, and nothing more. */
gboolean cst_steam_is_link (const char *text);
