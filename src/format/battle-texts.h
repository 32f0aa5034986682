/* The plain text files behind the game's built-in skirmishes. BATTLES.ENG has their captions, and
 * each of the three TROOPS files a table of their armies.
 *
 * Errors give the cause, for the caller to add the file's name to. Functions that get or set take
 * only files that have passed validation. Those that set return new bytes, in which only what
 * differs from the file has changed; they refuse to outgrow the game's buffer. */
#pragma once

#include "format/briefing.h"

/* The fields of batfiel2.pl8, and then the castles of stnfiel2.pl8. */
#define CST_N_LISTED_BATTLES 35
#define CST_FIRST_LISTED_SIEGE 20

#define CST_BATTLE_LIST_ROOM 8000
#define CST_TROOP_TABLE_ROOM 23000

gboolean cst_battle_list_validate (GBytes *file, GError **error);
/* A file in which every battle has stand-in captions. */
GBytes *cst_battle_list_new (void);
/* A caption that is too long for a CstName is cut short here, but stays whole in the file. */
void cst_battle_list_get (GBytes *file, guint battle, CstName captions[CST_N_CAPTIONS]);
/* An empty caption leaves the file's own alone, since the game would show the next in its place. */
GBytes *cst_battle_list_set (GBytes *file, guint battle, const CstName captions[CST_N_CAPTIONS],
                             GError **error);

gboolean cst_troop_table_validate (GBytes *file, GError **error);
/* A file in which every army is empty. */
GBytes *cst_troop_table_new (void);
/* The middle handicap, from which the game works out the others. */
void cst_troop_table_get (GBytes *file, guint battle, CstRoster *roster);
/* Counts are padded with zeros to the roster's digits or, where it has none, to the file's. */
GBytes *cst_troop_table_set (GBytes *file, guint battle, const CstRoster *roster, GError **error);
