/* The functions that the rows of cst_live_properties name. */
#pragma once

#include "edit/property.h"

gboolean cst_live_lord_exists (const CstRecord *live, guint realm);
gboolean cst_live_rival_exists (const CstRecord *live, guint realm);
gboolean cst_live_county_exists (const CstRecord *live, guint county);
gboolean cst_live_army_exists (const CstRecord *live, guint army);

char *cst_live_dup_county_subject (const CstRecord *live, guint county);
char *cst_live_dup_army_subject (const CstRecord *live, guint army);

/* The lords in play, and for 0 a word that suits the row. */
char *cst_live_dup_owner_choice (const CstRecord *live, CstPropertyRef ref, gint64 realm);
char *cst_live_dup_other_choice (const CstRecord *live, CstPropertyRef ref, gint64 realm);
char *cst_live_dup_limit_choice (const CstRecord *live, CstPropertyRef ref, gint64 seconds);

typedef gboolean CstLiveSetter (CstRecord *live, CstPropertyRef ref, gint64 value, GError **error);

/* For a value with no consequence but the caches. */
CstLiveSetter cst_live_put_value;
CstLiveSetter cst_live_put_date, cst_live_put_turn_limit;
CstLiveSetter cst_live_put_character, cst_live_put_colour, cst_live_put_weapons;
CstLiveSetter cst_live_put_ally, cst_live_put_feud;
CstLiveSetter cst_live_put_owner, cst_live_put_population, cst_live_put_castle;
/* The row's detail is the CstTroop. */
CstLiveSetter cst_live_put_troops;
CstLiveSetter cst_live_put_army_lord;
