/* How one kind invents its records. `castellan-cli generate` and the window's dialog are both made
 * from this. The same slot, seed and choices give the same bytes on every machine. */
#pragma once

#include "edit/record.h"

#define CST_MAX_CHOICES 4

/* The lists end with NULL, and the first entry is the default. Labels are marked with N_(). */
typedef struct {
  const char *name; /* of the command line's option */
  const char *label;
  const char *const *words;
  const char *const *labels;
} CstGeneratorChoice;

typedef struct {
  guint64 seed;
  int chosen[CST_MAX_CHOICES]; /* for each choice, an index into its words */
} CstWish;

struct CstGenerator {
  const char *heading;                         /* N_() */
  CstGeneratorChoice choices[CST_MAX_CHOICES]; /* those that are left out have no name */
  /* Leaves @record alone when it fails. */
  gboolean (*generate) (CstRecord *record, const CstWish *wish, GError **error);
};

gboolean cst_seed_parse (guint64 *seed, const char *text, GError **error);
