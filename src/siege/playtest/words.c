#include "siege/playtest/words.h"

#include <glib/gi18n-lib.h>

const CstTerm cst_outcome_terms[] = {
  [CST_OUTCOME_UNDECIDED] = { "undecided", N_ ("Undecided") },
  /* Translators: how a siege ends for the castle */
  [CST_OUTCOME_TAKEN] = { "taken", N_ ("Taken") },
  /* Translators: the outcome of a siege: the castle was not taken. */
  [CST_OUTCOME_HELD] = { "held", N_ ("Held") },
  /* Translators: the computer's attack has come to a stand, and would never end */
  [CST_OUTCOME_STALLED] = { "stalled", N_ ("Stalled") },
};

const CstTerm cst_event_terms[] = {
  [CST_EVENT_MOAT_BEGUN] = { "moat-begun", N_ ("The moat begins to fill") },
  [CST_EVENT_MOAT_CROSSED] = { "moat-crossed", N_ ("The moat is crossed") },
  [CST_EVENT_TOWER_DOCKED] = { "tower-docked", N_ ("A siege tower docks") },
  [CST_EVENT_WALL_BREACHED] = { "wall-breached", N_ ("The wall is breached") },
  [CST_EVENT_GATE_BROKEN] = { "gate-broken", N_ ("The gate is broken") },
  [CST_EVENT_INNER_GATE_BROKEN] = { "inner-gate-broken", N_ ("The inner gate is broken") },
  [CST_EVENT_DRAWBRIDGE_LOWERED] = { "drawbridge-lowered", N_ ("The drawbridge is lowered") },
  [CST_EVENT_ASSAULT_OPENED] = { "assault-opened", N_ ("The assault begins") },
  [CST_EVENT_BAILEY_ENTERED] = { "bailey-entered", N_ ("Attackers enter the bailey") },
  [CST_EVENT_OIL_POURED] = { "oil-poured", N_ ("Oil is poured") },
  [CST_EVENT_HOUSE_BURNT] = { "house-burnt", N_ ("A house burns") },
  [CST_EVENT_ENGINE_DESTROYED] = { "engine-destroyed", N_ ("An engine is destroyed") },
  [CST_EVENT_FLAG_TAKEN] = { "flag-taken", N_ ("The flag is taken") },
  [CST_EVENT_GARRISON_DESTROYED] = { "garrison-destroyed", N_ ("The last defender falls") },
  [CST_EVENT_ATTACKERS_DESTROYED] = { "attackers-destroyed", N_ ("The last attacker falls") },
  [CST_EVENT_ATTACKERS_WITHDREW] = { "attackers-withdrew", N_ ("The attackers withdraw") },
  [CST_EVENT_ENGINES_LOST] = { "engines-lost", N_ ("With no engine left, the attackers give up") },
  [CST_EVENT_STALLED] = { "stalled", N_ ("The attack has stalled") },
};

/* clang-format off */
const CstTerm cst_stall_terms[] = {
  [CST_STALL_MOAT_NO_SCORE] = { "moat-no-score", N_ ("Filling the moat leads nowhere"),
    N_ ("The computer waits until it has filled moat beside the wall, or beside a bank that is cut "
        "off from the field. Bring the moat up to the wall, and remove any causeway or pond.") },
  [CST_STALL_MOAT_OUT_OF_REACH] = { "moat-out-of-reach", N_ ("The diggers cannot find the moat"),
    N_ ("They look only 19 cells around where they wait: the infantry point, or before the gate "
        "when they have a ram. Bring the moat nearer, or remove it if it is only a pond.") },
  [CST_STALL_MOAT_UNDUG] = { "moat-undug", N_ ("The moat is never crossed"),
    N_ ("The diggers died, or could not walk straight to the water. Move the infantry point to "
        "open ground before the moat, or send a larger army.") },
  [CST_STALL_ENGINE_STUCK] = { "engine-stuck", N_ ("An engine is stuck"),
    N_ ("Engines drive straight and need flat ground 3 cells wide. Nobody attacks while they wait "
        "for one. Clear its way, or move its point.") },
  [CST_STALL_ENGINE_NO_TARGET] = { "engine-no-target", N_ ("An engine has nothing to attack"),
    N_ ("There is no wall or gate near its point, and nobody attacks while they wait for it. Move "
        "the point nearer, and see that the wall encloses a bailey.") },
  [CST_STALL_CATAPULT_NO_BREACH] = { "catapult-no-breach", N_ ("The catapults open no breach"),
    N_ ("Their stones hit a tower, or the rubble does not reach the bailey. Move the catapult "
        "position in front of plain wall.") },
  [CST_STALL_INNER_GATE] = { "inner-gate", N_ ("The army stops short of the flag"),
    N_ ("In this slot the computer heads for the flag only after breaking an inner gate. That must "
        "be the northernmost gate, and be attacked from the bailey.") },
  [CST_STALL_GATE_UNBREAKABLE] = { "gate-unbreakable", N_ ("A second gate never breaks"),
    N_ ("Only one gate can be broken from outside the bailey. Put a house between the gates, so "
        "that the ground there counts as bailey.") },
  [CST_STALL_ROUTE_TOO_LONG] = { "route-too-long", N_ ("The way in is too long"),
    N_ ("The game throws away any route of 150 steps or more. Make a shorter way to the flag.") },
  [CST_STALL_PASSAGE_PLUGGED] = { "passage-plugged", N_ ("The attackers block their own way"),
    N_ ("Some of them stand in a narrow passage, and the rest cannot pass. Widen it, or make a "
        "second one.") },
  [CST_STALL_NO_WAY_IN] = { "no-way-in", N_ ("There is no way to the flag"),
    N_ ("The assault has begun, but no path leads on from here. Add stairs or a gate.") },
  [CST_STALL_NO_ORDERS] = { "no-orders", N_ ("The last attackers are never sent in"),
    N_ ("The way is open, but the computer’s turn to storm never comes round to those who are "
        "left. That is a flaw of the game, not of the castle.") },
  [CST_STALL_TIME_LIMIT] = { "time-limit", N_ ("The fight outlasts the playtest"),
    N_ ("They were still fighting after half an hour. Try smaller armies.") },
};
/* clang-format on */

const CstTerm cst_side_terms[] = {
  [CST_TO_NORTH] = { "north", N_ ("North") },
  [CST_TO_EAST] = { "east", N_ ("East") },
  [CST_TO_SOUTH] = { "south", N_ ("South") },
  [CST_TO_WEST] = { "west", N_ ("West") },
};

const char *const cst_trace_names[] = { "walked", "died", "stuck", NULL };

const char *
cst_playtest_get_caveat (void)
{
  return _ ("The playtest follows the game’s published rules and shows where the computer is "
            "likely to stall. It is no prediction of casualties: the game never fights computer "
            "against computer, and there is no recorded assault to check it against.");
}

const char *
cst_order_get_label (CstOrder order)
{
  static const char *const labels[CST_N_ORDERS] = {
    [CST_ORDER_NONE] = N_ ("Stand and await orders"),
    [CST_ORDER_GATHER] = N_ ("Gather in the corner of the battlefield"),
    [CST_ORDER_ADVANCE] = N_ ("Advance to their point"),
    [CST_ORDER_WAIT] = N_ ("Wait for a way in"),
    [CST_ORDER_DIG] = N_ ("Fill the moat"),
    [CST_ORDER_SHOOT] = N_ ("Close in and shoot"),
    [CST_ORDER_STORM] = N_ ("Storm the castle"),
    [CST_ORDER_HALT] = N_ ("Halt"),
    [CST_ORDER_CHARGE] = N_ ("Charge the nearest enemy"),
    [CST_ORDER_BOMBARD] = N_ ("Bombard the wall"),
    [CST_ORDER_DOCK] = N_ ("Drive at the wall"),
    [CST_ORDER_RAM] = N_ ("Ram the gate"),
    [CST_ORDER_HOME] = N_ ("Stay at their start"),
    [CST_ORDER_MAN_WALL] = N_ ("Man the wall"),
    [CST_ORDER_POST] = N_ ("Go to their post"),
    [CST_ORDER_RALLY] = N_ ("Rally to defend the flag"),
    [CST_ORDER_FALL_BACK] = N_ ("Fall back to the wall by the flag"),
    [CST_ORDER_HOLD_BREACH] = N_ ("Hold the breach"),
    [CST_ORDER_COUNTER] = N_ ("Attack those who shoot at them"),
    [CST_ORDER_POUR] = N_ ("Pour the oil"),
  };

  return _ (labels[order]);
}

char *
cst_ticks_to_string (int ticks)
{
  int seconds = ticks * CST_TICK_MS / 1000;

  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}
