/* The steps that seat a lord, unseat one, and set lords for or against each other. They check
 * nothing and rebuild no cache; edit/lords.h does both. */
#pragma once

#include "campaign/save/model/access.h"

#define CST_MAX_LORD_NAME 15
#define CST_MAX_STANDING 30

typedef struct {
  guint8 character; /* 0 for the human */
  guint8 colour;
  guint8 home; /* a county */
  gint32 gold;
} CstSeat;

/* By character, from 1: the name that the game gives that lord. It is the game's text, and is not
 * translated. */
const char *cst_character_get_title (guint character);

/* The realm in play that has @value at @field, such as CST_REALM_COLOUR, or 0. */
guint cst_live_find_lord (const CstLive *live, gsize field, guint8 value);
/* The lowest value from 1 to @last that no realm in play has at @field, or 0. */
guint8 cst_live_find_unused (const CstLive *live, gsize field, guint8 last);

/* Writes a fresh realm, and gives it its home with the first industry there at work. */
void cst_live_seat_lord (CstLive *live, guint realm, const CstSeat *seat);
/* Deletes its units, makes its counties neutral, and has the others forget it. */
void cst_live_unseat_lord (CstLive *live, guint realm);
/* Writes the owner and colour. A neutral county stops its industries and its castle building. */
void cst_live_give_county (CstLive *live, guint id, guint realm);

/* @name is in the game's characters, and no longer than CST_MAX_LORD_NAME. */
void cst_live_name_lord (CstLive *live, guint realm, const char *name);
/* Also on its counties and armies. */
void cst_live_colour_lord (CstLive *live, guint realm, guint8 colour);
void cst_live_count_weapons (CstLive *live, guint realm);

/* Writes one side of an alliance; 0 for none. */
void cst_live_set_ally (CstLive *live, guint realm, guint ally);
/* Ends both sides. */
void cst_live_end_alliance (CstLive *live, guint realm);
/* Whether @realm is at war with @other, hates it and means to attack it. */
void cst_live_set_war (CstLive *live, guint realm, guint other, gboolean at_war);
