/* A small game folder of made-up bytes, and ways to change it and to see that it is unchanged. */
#pragma once

#include "project/project.h"
#include "support.h"

/* A new path to a folder with 40 slots (0..3 in use and named), L2.eng with names for 24 slots,
 * Map01.pl8, PL8/Stnfield.pl8, Castles.dat and one.sav. */
char *fixture_make_game (void);
/* That L2.eng. String I of group G is "Text G.I". */
GBytes *fixture_make_text (void);
/* One line for each file outside .castellan, with its checksum. New. */
char *fixture_fingerprint (const char *folder);
void fixture_assert_fingerprint (const char *folder, const char *expected);
gboolean fixture_has (const char *folder, const char *name);
void fixture_remove (const char *folder, const char *name);
void fixture_rename (const char *folder, const char *from, const char *to);
/* Changes one byte, as another program would. */
void fixture_poke (const char *folder, const char *name, gsize offset, guint8 value);
void fixture_truncate (const char *folder, const char *name, gsize size);
guint8 fixture_peek (const char *folder, const char *name, gsize offset);

/* These assert that they succeed. @name may be NULL, for the folder. */
CstProject *fixture_open (const char *folder, const char *name);
CstDocument *fixture_find (CstProject *project, const char *record);
void fixture_save (CstProject *project);
void fixture_restore (CstProject *project, const char *record);

/* Each commits one edit. */
void fixture_set_byte (CstProject *project, const char *record, gsize offset, guint8 value);
void fixture_set_name (CstProject *project, const char *record, int county, const char *text);
#define FIXTURE_TITLE (-1)
guint8 fixture_get_byte (CstProject *project, const char *record, gsize offset);

/* The project's notices, one a line, from now on. The project owns the string. */
GString *fixture_listen (CstProject *project);
void fixture_assert_mentions (const char *text, const char *part);
