/* Where each of a mod's records would go, and what it would cover there. Planning writes nothing.
 */
#pragma once

#include "exchange/mods/slots.h"

typedef enum {
  CST_COVERS_NOTHING, /* an empty slot or a new file */
  CST_COVERS_SAME,    /* the very same record */
  CST_COVERS_GAME,
  CST_COVERS_ITSELF, /* another version of the mod */
  CST_COVERS_MOD,
  CST_COVERS_OWN_WORK,
} CstCovers;

typedef struct {
  CstPlace source;     /* in the mod */
  CstRecord *record;   /* as it would be in the game */
  CstDocument *target; /* the project's; NULL for a record in a file that the mod adds */
  char *added_file;    /* that file's name, or else NULL */
  CstCovers covers;
  char *other_mod;     /* the name of the mod that it would cover, or stay under; or NULL */
  GPtrArray *problems; /* the CstProblems that it would have there */
} CstModStep;

/* A new array of CstModSteps, one for each record. The first map goes to @slot and the others
 * follow it. Fails when the game lacks a file or a slot, and is refused when a map would have an
 * error, unless @force is set. */
GPtrArray *cst_mod_plan (const CstMod *mod, CstProject *project, int slot, gboolean force,
                         GError **error);
/* The same for somebody else's copy of the game, which has none of this one's mods or saves. */
GPtrArray *cst_mod_plan_afresh (const CstMod *mod, CstProject *project, int slot, gboolean force,
                                GError **error);

/* Whether @document is the target of one of the steps. */
gboolean cst_mod_steps_write (const GPtrArray *steps, CstDocument *document);
/* New bytes for the file that @step is the first to add, or NULL for any other step. */
GBytes *cst_mod_compose_file (const GPtrArray *steps, const CstModStep *step);
/* A new phrase, such as: replaces “England”, from the mod “Albion”. */
char *cst_mod_step_describe (const CstModStep *step);
