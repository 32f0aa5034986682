/* A saved game at turn one, made from a map as the game would make it. Nobody has played one: the
 * game also runs a first season, which this leaves out. */
#pragma once

#include "edit/record.h"

#define CST_MIN_LORDS 2
#define CST_MAX_ARMS_LEVEL 3

typedef enum {
  CST_STATUS_WEAK,
  CST_STATUS_MEDIUM,
  CST_STATUS_STRONG,
} CstCountyStatus;

/* Lord 1 is the player. Arrays are by lord, and entry 0 is unused. */
typedef struct {
  guint64 seed;
  int n_lords;                        /* 0 for those named below, or else one on each start */
  int homes[CST_MAX_REALMS + 1];      /* a county, or 0 to be dealt one of the starts */
  int characters[CST_MAX_REALMS + 1]; /* from 1, or 0 to be dealt one */

  int difficulty;
  int gold;
  int castle;        /* the type that each lord begins with */
  int status;        /* a CstCountyStatus */
  int weapons, army; /* from 0 to CST_MAX_ARMS_LEVEL */
} CstScenarioOptions;

#define CST_SCENARIO_OPTIONS_DEFAULT                                                               \
  ((CstScenarioOptions){                                                                           \
    .difficulty = 1, .gold = 1000, .castle = 1, .status = CST_STATUS_MEDIUM, .weapons = 1 })

/* The words of the command line and N_() labels, ending with NULL. */
extern const char *const cst_status_names[];
extern const char *const cst_status_labels[];
extern const char *const cst_arms_names[];
extern const char *const cst_arms_labels[];

/* N_(): what to tell whoever makes one. */
extern const char cst_scenario_caveat[];

/* The colour byte that a lord begins with. */
guint8 cst_scenario_colour_of (int lord);

/* Fills in what @options leave to be dealt. Refuses an empty map, one with errors, and lords who
 * cannot be seated. */
gboolean cst_scenario_deal (const CstRecord *map, CstScenarioOptions *options, GError **error);

/* A new `live` record whose `save` is the whole file and whose companion is @map, or NULL. The same
 * map and wishes give the same bytes. */
CstRecord *cst_scenario_new (const CstRecord *map, const CstScenarioOptions *wishes,
                             GError **error);
