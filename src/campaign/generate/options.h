/* What the user can ask of the map generator. */
#pragma once

#include "format/map.h"

#define CST_MIN_COUNTIES 2
#define CST_MIN_PLAYERS 2
#define CST_MAX_AMOUNT 100

typedef enum {
  CST_LAND_ISLAND,
  CST_LAND_CONTINENT, /* runs on into the surround */
  CST_LAND_LAKES,
  CST_LAND_PENINSULAS,
  CST_N_LANDS,
} CstLand;

typedef enum {
  CST_LIKENESS_NONE,
  CST_LIKENESS_MIRROR, /* left and right alike, as seen on screen */
  CST_LIKENESS_ROTATE, /* alike after half a turn */
  CST_N_LIKENESSES,
} CstLikeness;

typedef struct {
  guint64 seed;
  int counties; /* CST_MIN_COUNTIES..CST_MAX_COUNTIES */
  int players; /* CST_MIN_PLAYERS..CST_MAX_STARTS and at most `counties`; 0 for the most that fit */
  CstLand land;
  CstLikeness symmetry;

  /* 0..CST_MAX_AMOUNT, where half is about what the retail maps have. */
  int forest;
  int mountains;
  int farmland;
} CstMapOptions;

#define CST_MAP_OPTIONS_DEFAULT                                                                    \
  ((CstMapOptions){ .counties = 12, .forest = 50, .mountains = 50, .farmland = 50 })

/* The names on the command line, in the order of the enums and ending with NULL. */
extern const char *const cst_land_names[];
extern const char *const cst_likeness_names[];
/* The same for people to read, marked with N_(). */
extern const char *const cst_land_labels[];
extern const char *const cst_likeness_labels[];

/* Sets one option from its text, or fails with CST_ERROR_USAGE. The names are "seed", "counties",
 * "players", "land", "symmetry", "forest", "mountains" and "farmland". */
gboolean cst_map_options_set (CstMapOptions *options, const char *name, const char *value,
                              GError **error);

/* Whether the options can be met, and if not, why. */
gboolean cst_map_options_check (const CstMapOptions *options, GError **error);
int cst_map_options_count_players (const CstMapOptions *options);
