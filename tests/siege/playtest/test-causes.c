/* A fort with one flaw stalls, and the stall is put down to that flaw, at its place. */
#include "fort.h"
#include "siege/playtest/words.h"

typedef struct {
  const char *name;
  const char *slot, *attackers;
  void (*spoil) (CstRecord *fort);
  CstStallCause cause;
  CstPoint at; /* to within a few cells */
} Flaw;

static void
dig_pond (CstRecord *fort)
{
  fill (fort, MOAT, 20, 56, 21, 57);
}

static void
dig_far_pond (CstRecord *fort)
{
  fill (fort, MOAT, 70, 10, 71, 11);
}

static void
fence_moat (CstRecord *fort)
{
  outline (fort, MOAT, 27, 29, 52, 51);
  outline (fort, BATTLEMENT, 25, 27, 54, 53);
}

static void
trap_ram (CstRecord *fort)
{
  mark (fort, CST_MARKER_ATTACKER, 0, 39, 72);
  outline (fort, BATTLEMENT, 35, 56, 43, 62);
  fill (fort, GRASS, 36, 62, 42, 62);
}

static void
move_catapult_away (CstRecord *fort)
{
  mark (fort, CST_MARKER_CATAPULT, 0, 6, 66);
}

static void
shield_wall (CstRecord *fort)
{
  fill (fort, BATTLEMENT, 45, 51, 47, 51);
}

static void
keep_one_gate (CstRecord *fort)
{
}

/* A barbican whose yard has no house, and so is not bailey. */
static void
add_barbican (CstRecord *fort)
{
  fill (fort, STAKES, 35, 51, 35, 56);
  fill (fort, STAKES, 44, 51, 44, 56);
  fill (fort, STAKES, 35, 56, 44, 56);
  put_gate (fort, 38, 56);
  mark (fort, CST_MARKER_RAM, 0, 39, 55);
}

static void
add_maze (CstRecord *fort)
{
  fill (fort, GRASS, 31, 31, 48, 32);
  fill (fort, GRASS, 40, 36, 40, 36);
  fill (fort, STAKES, 4, 30, 28, 30);
  fill (fort, STAKES, 51, 30, 75, 30);
  outline (fort, STAKES, 4, 2, 75, 30);
  fill (fort, GRASS, 31, 30, 48, 30);
  for (int y = 6; y <= 26; y += 4)
    fill (fort, STAKES, y % 8 == 6 ? 4 : 8, y, y % 8 == 6 ? 71 : 75, y);
  fill (fort, CST_FRAME_FLAG, 10, 4, 10, 4);
}

static void
wall_in_flag (CstRecord *fort)
{
  outline (fort, STAKES, 38, 34, 42, 38);
}

static const Flaw flaws[] = {
  { "pond", "castle:0", "swords=64,towers=2", dig_pond, CST_STALL_MOAT_NO_SCORE, { 20, 57 } },
  { "far-pond",
    "castle:0",
    "swords=64,towers=2",
    dig_far_pond,
    CST_STALL_MOAT_OUT_OF_REACH,
    { 24, 64 } },
  { "fenced-moat", "castle:0", "swords=64,towers=2", fence_moat, CST_STALL_MOAT_UNDUG, { 27, 51 } },
  { "trap", "castle:0", "swords=64,rams=1", trap_ram, CST_STALL_ENGINE_STUCK, { 39, 58 } },
  { "far-catapult",
    "castle:0",
    "swords=64,catapults=1",
    move_catapult_away,
    CST_STALL_ENGINE_NO_TARGET,
    { 6, 66 } },
  { "shield",
    "castle:0",
    "swords=64,catapults=1",
    shield_wall,
    CST_STALL_CATAPULT_NO_BREACH,
    { 46, 51 } },
  { "one-gate", "castle:1", "swords=64,rams=1", keep_one_gate, CST_STALL_INNER_GATE, { 39, 49 } },
  { "barbican",
    "castle:0",
    "swords=64,rams=1",
    add_barbican,
    CST_STALL_GATE_UNBREAKABLE,
    { 39, 50 } },
  { "maze", "castle:0", "swords=64,rams=1", add_maze, CST_STALL_ROUTE_TOO_LONG, { 10, 31 } },
  { "walled-flag", "castle:0", "swords=64,rams=1", wall_in_flag, CST_STALL_NO_WAY_IN, { 40, 39 } },
};

/* One crossbowman, who stays at his start in a corner and cannot decide anything. */
static CstAssault *
fight_over (CstRecord *fort, const char *attackers)
{
  CstAssault *assault;

  mark (fort, CST_MARKER_GARRISON, 1, 77, 2);
  assault = besiege (fort, attackers, "crossbows=1");
  fight_out (assault);
  return assault;
}

static void
test_flaw (gconstpointer data)
{
  const Flaw *flaw = data;
  g_autoptr (CstRecord) sound = new_fort ("castle:0");
  g_autoptr (CstRecord) fort = new_fort (flaw->slot);
  g_autofree CstAssault *taken = fight_over (sound, flaw->attackers);
  g_autofree CstAssault *stalled = NULL;
  CstStall stall;

  g_assert_cmpint (taken->run.outcome, ==, CST_OUTCOME_TAKEN);
  flaw->spoil (fort);
  stalled = fight_over (fort, flaw->attackers);
  stall = stalled->run.stall;
  g_test_message ("stalled at %d,%d", stall.at.x, stall.at.y);
  g_assert_cmpint (stalled->run.outcome, ==, CST_OUTCOME_STALLED);
  g_assert_cmpstr (cst_stall_terms[stall.cause].name, ==, cst_stall_terms[flaw->cause].name);
  g_assert_cmpint (cst_point_distance (stall.at, flaw->at), <=, 6);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (flaws); i++) {
    g_autofree char *path = g_strconcat ("/causes/", flaws[i].name, NULL);

    g_test_add_data_func (path, &flaws[i], test_flaw);
  }
  return g_test_run ();
}
