/* What tests share. Each test gets empty XDG folders, which are removed after it. */
#pragma once

#include "edit/domain.h"

void test_init (int *argc, char ***argv);

/* A new path to a new empty folder, with a space and an accent in its name. */
char *test_make_folder (void);
/* Fills @folder with the sample, which each program generates only once. */
void test_write_sample (const char *folder);

/* Skips the test and returns FALSE when CASTELLAN_TEST_GAME does not name a game folder. */
gboolean test_need_game (void);
/* These need the game: a new path to a writable copy of it, and one of its files. */
char *test_copy_game (void);
GBytes *test_read_game (const char *name);

/* On Windows, skips the test for want of @feature and returns FALSE. */
gboolean test_need_posix (const char *feature);
/* These need POSIX. A @size of 0 lifts the limit. */
void test_make_symbolic_link (const char *target, const char *path);
void test_make_pipe (const char *path);
void test_limit_file_size (gsize size);

void test_make_hard_link (const char *target, const char *path);
/* The bytes that are allocated now. */
gsize test_measure_heap (void);

GBytes *test_read (const char *folder, const char *name);
void test_write (const char *folder, const char *name, gconstpointer data, gsize size);

/* A new zeroed record from its name, such as "map:0". */
CstRecord *test_record (const char *name);

/* A new campaign castle, built from the template of its @level. */
CstRecord *test_template (guint level);

/* Applies a stroke written as on the command line: "road 3,4 9,4", or "rect sea 0,0 5,5" for a
 * shape. test_paint() asserts that it succeeds. */
gboolean test_try_paint (const CstDomain *domain, CstRecord *record, const char *command,
                         GError **error);
void test_paint (const CstDomain *domain, CstRecord *record, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* How many problems the rule finds. */
guint test_count_problems (const CstDomain *domain, const CstRecord *record, const char *rule_id);
