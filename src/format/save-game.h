/* Tells one game from another, whatever its file is called and however far it has been played. */
#pragma once

#include <glib.h>

/* A new word that is the same in every save of one game, and empty for NULL. It is made from what
 * the game settles as it starts; that it never changes these later is inferred. */
char *cst_save_dup_game_id (GBytes *save);
/* True of two NULLs, too. */
gboolean cst_save_is_same_game (GBytes *save, GBytes *other);
