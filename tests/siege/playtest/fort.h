/* A wooden fort of raw frames, so that the simulator's tests owe nothing to the brushes. Its stakes
 * run from 28,30 to 51,50, with a gate at 38,50 and the flag at 40,36. */
#pragma once

#include "siege/castles.h"
#include "siege/playtest/armies.h"

enum {
  STAKES = 0x05,
  WALK = 0x15,
  BANK = 0x25,
  BATTLEMENT = 0x45,
  HUT = 0x0D,
  GATE = 0x76,
  THRESHOLD = 0x86,
  GRASS = CST_FRAME_GRASS,
  MOAT = CST_FRAME_MOAT,
};

static inline void
fill (CstRecord *fort, guint8 frame, int left, int top, int right, int bottom)
{
  for (int y = top; y <= bottom; y++)
    memset (&fort->castle.frame[cst_castle_index (POINT (left, y))], frame, right - left + 1);
}

static inline void
outline (CstRecord *fort, guint8 frame, int left, int top, int right, int bottom)
{
  fill (fort, frame, left, top, right, top);
  fill (fort, frame, left, bottom, right, bottom);
  fill (fort, frame, left, top, left, bottom);
  fill (fort, frame, right, top, right, bottom);
}

static inline void
put_gate (CstRecord *fort, int x, int y)
{
  for (int i = 0; i < 4; i++) {
    fill (fort, GATE + i, x + i, y, x + i, y);
    fill (fort, THRESHOLD + i, x + i, y + 1, x + i, y + 1);
  }
}

static inline void
mark (CstRecord *fort, CstMarkerKind kind, int number, int x, int y)
{
  g_assert_true (cst_marker_place (&fort->castle, (CstMarker){ kind, number, { x, y } }, NULL));
}

/* Only the first lane has its points. */
static inline CstRecord *
new_fort (const char *slot)
{
  CstRecord *fort = test_record (slot);

  fill (fort, GRASS, 0, 0, 79, 79);
  outline (fort, STAKES, 28, 30, 51, 50);
  outline (fort, WALK, 29, 31, 50, 49);
  outline (fort, BANK, 30, 32, 49, 48);
  fill (fort, GRASS, 38, 48, 41, 49);
  put_gate (fort, 38, 50);
  fill (fort, CST_FRAME_FLAG, 40, 36, 40, 36);

  for (int i = 0; i < CST_MAX_GROUPS; i++)
    mark (fort, CST_MARKER_ATTACKER, i, 14 + i % 6 * 10, 72 + i / 6 * 3);
  mark (fort, CST_MARKER_GARRISON, 0, 34, 36);
  mark (fort, CST_MARKER_GARRISON, 1, 46, 36);
  mark (fort, CST_MARKER_GARRISON, 4, 34, 40);
  mark (fort, CST_MARKER_GARRISON, 8, 46, 40);
  mark (fort, CST_MARKER_OIL, 0, 34, 49);
  mark (fort, CST_MARKER_PATROL, 0, 40, 44);
  mark (fort, CST_MARKER_RESERVE, 0, 46, 45);
  mark (fort, CST_MARKER_RAM, 0, 39, 49);
  mark (fort, CST_MARKER_INFANTRY, 0, 24, 64);
  mark (fort, CST_MARKER_ARCHERS, 0, 54, 64);
  mark (fort, CST_MARKER_STAGING, 0, 33, 62);
  mark (fort, CST_MARKER_CATAPULT, 0, 46, 66);
  return fort;
}

/* The armies are written as on the command line, and have nothing that is not named. */
static inline CstSetup
make_setup (const char *attackers, const char *garrison)
{
  CstSetup setup = { 0 };

  g_assert_true (cst_troops_parse (attackers, CST_N_TROOPS, G_MAXUINT16, setup.counts[0], NULL));
  g_assert_true (cst_troops_parse (garrison, CST_N_TROOPS, G_MAXUINT16, setup.counts[1], NULL));
  return setup;
}

static inline CstAssault *
besiege (const CstRecord *design, const char *attackers, const char *garrison)
{
  CstSetup setup = make_setup (attackers, garrison);

  return cst_assault_new (design, &setup);
}

static inline void
tick_once (CstAssault *assault)
{
  g_assert_false (cst_assault_is_over (assault));
  cst_assault_advance (assault, assault->run.ticks + 1);
}

/* Fails when the siege ends first. */
#define fight_until(assault, condition)                                                            \
  while (!(condition))                                                                             \
  tick_once (assault)

static inline CstEventKind
fight_out (CstAssault *assault)
{
  cst_assault_advance (assault, CST_MAX_TICKS);
  g_assert_true (cst_assault_is_over (assault));
  return assault->run.events[assault->run.n_events - 1].kind;
}

static inline const CstGroup *
find_group (const CstAssault *assault, CstParty party, CstTroop troop)
{
  for (int i = 0; i < assault->n_groups; i++)
    if (assault->groups[i].party == party && assault->groups[i].troop == troop)
      return &assault->groups[i];

  g_assert_not_reached ();
}
