/* Saved games to start from, and claims to make about them. */
#pragma once

#include "campaign/fixtures.h"
#include "campaign/generate/generator.h"
#include "campaign/save/edit/armies.h"
#include "campaign/save/edit/lords.h"
#include "campaign/save/invariants.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/units.h"
#include "campaign/save/new/file.h"
#include "campaign/save/new/scenario.h"
#include "edit/property.h"

#define EDIT(record, ...) test_paint (&cst_live_domain, record, __VA_ARGS__)

/* Needs the game. */
static inline CstRecord *
read_save (const char *name)
{
  g_autoptr (GBytes) file = test_read_game (name);

  return cst_live_from_file (file);
}

/* Lords 1 to 3 hold counties 1 to 3 of eight, each with an empty keep. There are no armies. */
static inline CstRecord *
make_game (void)
{
  static CstRecord *game;

  if (!game) {
    g_autoptr (CstRecord) map = test_record ("map:24");
    CstMapOptions land = CST_MAP_OPTIONS_DEFAULT;
    CstScenarioOptions options = CST_SCENARIO_OPTIONS_DEFAULT;

    land.counties = 8;
    options.castle = 3;
    for (int lord = 1; lord <= 3; lord++)
      options.homes[lord] = lord;
    g_assert_true (cst_map_generate (map, &land, NULL));
    game = cst_scenario_new (map, &options, NULL);
  }
  return cst_record_copy (game);
}

static inline int
find_broken_invariant (const CstRecord *live)
{
  g_autoptr (GBytes) file = cst_live_to_file (live);

  return first_broken_invariant (file);
}

/* By the independent reading, and by our own rules. */
static inline void
assert_invariants (const CstRecord *live)
{
  const char *const prospects[] = { "realm-split", "realm-landless", "no-rival", NULL };
  g_autoptr (GPtrArray) problems = cst_problems_find (&cst_live_domain, live);

  g_assert_cmpint (find_broken_invariant (live), ==, 0);
  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = problems->pdata[i];

    if (!g_strv_contains (prospects, problem->rule->id))
      g_error ("%s at %d,%d: %s", problem->rule->id, problem->at.x, problem->at.y,
               problem->message);
  }
}

static inline gint64
get (const CstRecord *live, const char *name)
{
  CstPropertyRef ref;

  g_assert_true (cst_property_find (&ref, live, name, NULL));
  return cst_property_get (live, ref);
}

static inline gboolean
try_set (CstRecord *live, const char *name, const char *value, GError **error)
{
  CstPropertyRef ref;

  return cst_property_find (&ref, live, name, error) &&
         cst_property_set_text (live, ref, value, error);
}

static inline void
set (CstRecord *live, const char *name, const char *value)
{
  g_autoptr (GError) error = NULL;

  try_set (live, name, value, &error);
  g_assert_no_error (error);
  assert_invariants (live);
}

/* An army of @men archers on the open ground that is nearest to the castle of @county. */
static inline guint
raise_near (CstRecord *live, guint county, guint realm, int men)
{
  CstPoint at = cst_live_find_vacancy (&live->live, cst_live_castle_point (&live->live, county));
  guint army = cst_live_add_army (live, at, realm,
                                  (int[CST_N_FOOT_AND_HORSE]){ [CST_TROOP_ARCHERS] = men }, NULL);

  g_assert_cmpuint (army, >, 0);
  return army;
}
