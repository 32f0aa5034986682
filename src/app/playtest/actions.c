#include "app/playtest/parts.h"

/* Going back passes over an event that has only just been seen. */
#define JUST_SEEN_TICKS 150

static void
watch (GSimpleAction *action, GVariant *parameter, gpointer playtest)
{
  int trial = CLAMP (g_variant_get_int32 (parameter), 0, CST_N_BESIEGERS * CST_N_LANES - 1);

  cst_playtest_watch (playtest, trial / CST_N_LANES, trial % CST_N_LANES, FALSE);
}

static void
show_stall (GSimpleAction *action, GVariant *parameter, gpointer playtest)
{
  const CstVerdict *verdict = cst_playtest_get_verdict (playtest);
  int index = g_variant_get_int32 (parameter);
  CstTrial trial;

  if (!verdict || index < 0 || index >= verdict->n_trials)
    return;

  trial = verdict->trials[index];
  cst_playtest_watch (playtest, trial.lord, trial.lane, TRUE);
  if (trial.run.stall.cause != CST_STALL_NONE)
    cst_playtest_reveal (playtest, trial.run.stall.at);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer playtest)
{
  cst_playtest_seek (playtest, 0);
}

static void
step_event (GSimpleAction *action, GVariant *parameter, gpointer playtest)
{
  const CstRun *run = cst_playtest_get_run (playtest);
  double now = cst_playtest_get_time (playtest);
  double seen = cst_playtest_is_playing (playtest) ? now - JUST_SEEN_TICKS : now;
  int before = 0, after = CST_MAX_TICKS;

  for (int i = 0; run && i < run->n_events; i++) {
    if (run->events[i].tick < seen)
      before = run->events[i].tick;
    if (run->events[i].tick > now)
      after = MIN (after, run->events[i].tick);
  }
  cst_playtest_seek (playtest, g_variant_get_int32 (parameter) < 0 ? before : after);
}

static void
step_speed (GSimpleAction *action, GVariant *parameter, gpointer playtest)
{
  int speed;

  g_object_get (playtest, "speed", &speed, NULL);
  speed = g_variant_get_int32 (parameter) < 0 ? speed / 2 : speed * 2;
  g_object_set (playtest, "speed", CLAMP (speed, 1, CST_MAX_SPEED), NULL);
}

static void
step_group (GSimpleAction *action, GVariant *parameter, gpointer playtest)
{
  CstTableau tableau = cst_playtest_get_tableau (playtest);
  int n_groups = tableau.assault->n_groups;
  gboolean backwards = g_variant_get_int32 (parameter) < 0;
  int group = backwards ? MAX (tableau.group, 0) : tableau.group;

  for (int tried = 0; tried < n_groups; tried++) {
    group = (group + (backwards ? n_groups - 1 : 1)) % n_groups;
    if (tableau.assault->groups[group].alive > 0) {
      cst_playtest_choose_group (playtest, group);
      return;
    }
  }
}

void
cst_playtest_add_actions (CstPlaytest *playtest, GActionMap *actions)
{
  static const char *const properties[] = { "playing", "speed" };
  static const GActionEntry entries[] = {
    { "watch", watch, "i" },
    { "show-stall", show_stall, "i" },
    { "restart", restart },
    { "step-event", step_event, "i" },
    { "step-speed", step_speed, "i" },
    { "step-group", step_group, "i" },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), playtest);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++) {
    g_autoptr (GPropertyAction) action =
      g_property_action_new (properties[i], playtest, properties[i]);

    g_action_map_add_action (actions, G_ACTION (action));
  }
}
