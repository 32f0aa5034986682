/* Finding the game's files as the game does, whatever their letter case. Results are new. */
#pragma once

#include <glib.h>

#define CST_MAPS_FILE "L2_maps.dat"
#define CST_CASTLES_FILE "stnfield.pl8"
#define CST_SKIRMISHES_FILE "stnfiel2.pl8"
#define CST_SIEGES_FILE "castles.dat"
#define CST_NAMES_FILE "L2.eng"
#define CST_ART_FOLDER "pl8"

/* The names in @folder, sorted; empty when it cannot be read. */
GPtrArray *cst_lookup_list (const char *folder);
/* Whether @name ends in @suffix, which is in lower case, in any case. */
gboolean cst_lookup_has_suffix (const char *name, const char *suffix);

/* Whether @name ends as the game's maps, castles, text and saves do. */
gboolean cst_lookup_is_game_name (const char *name);
/* Whether it ends as a saved game does, of one player or of a network game. */
gboolean cst_lookup_is_save_name (const char *name);
/* For the second sort a new sentence on what editing it entails, and otherwise NULL. */
char *cst_network_save_describe (const char *name);

/* How @folder spells @name, or NULL. Of twins, the exact spelling wins. */
char *cst_lookup_child (const char *folder, const char *name);
/* The whole of @path, which lies within @folder and has forward slashes. */
char *cst_lookup_join (const char *folder, const char *path);
/* How @folder spells @path, which lies within it and has forward slashes, as far as that exists. */
char *cst_lookup_spell (const char *folder, const char *path);
/* The path within @folder of @name, which for a .pl8 or .256 file may be in the pl8 subfolder. */
char *cst_lookup_within (const char *folder, const char *name);
/* The whole path of @name in @folder or, for those two kinds, in @extra_folder if that is set. */
char *cst_lookup (const char *folder, const char *extra_folder, const char *name);

/* The folders that hold the game on the first level, from @folder itself down to @depth below it,
 * that has any. Gives up after a few thousand folders, and stays out of Wine's links to other
 * drives. */
GPtrArray *cst_lookup_games (const char *folder, guint depth);
