#include "siege/playtest/summary.h"

#include <glib/gi18n-lib.h>

#include "siege/playtest/words.h"

#define NOTHING "—"
#define SAME_PLACE 8 /* cells */

static const char *const way_labels[] = {
  [CST_EVENT_TOWER_DOCKED] = N_ ("Siege tower"),
  [CST_EVENT_WALL_BREACHED] = N_ ("Breach"),
  [CST_EVENT_GATE_BROKEN] = N_ ("Gate"),
  [CST_EVENT_INNER_GATE_BROKEN] = N_ ("Inner gate"),
  [CST_EVENT_DRAWBRIDGE_LOWERED] = N_ ("Drawbridge"),
};

char *
cst_verdict_dup_headline (const CstVerdict *verdict)
{
  static const char *const once[CST_N_OUTCOMES] = {
    [CST_OUTCOME_TAKEN] = N_ ("The castle is taken"),
    [CST_OUTCOME_HELD] = N_ ("The castle holds"),
    [CST_OUTCOME_STALLED] = N_ ("The attack stalls"),
  };
  int taken = verdict->outcomes[CST_OUTCOME_TAKEN], held = verdict->outcomes[CST_OUTCOME_HELD];
  int stalled = verdict->outcomes[CST_OUTCOME_STALLED], all = verdict->n_trials;
  CstOutcome first = verdict->trials[0].run.outcome;

  if (all == 1)
    return g_strdup (_ (once[first]));
  if (verdict->outcomes[first] == all)
    /* Translators: such as "Held in all 16 sieges". Here and below there are 4 or 16 sieges */
    return g_strdup_printf (_ ("%s in all %d sieges"), _ (cst_outcome_terms[first].label), all);
  if (stalled == 0)
    return g_strdup_printf (_ ("Taken in %d of %d sieges, held in %d"), taken, all, held);
  if (held == 0)
    return g_strdup_printf (_ ("Taken in %d of %d sieges, stalled in %d"), taken, all, stalled);
  if (taken == 0)
    return g_strdup_printf (_ ("Held in %d of %d sieges, stalled in %d"), held, all, stalled);

  return g_strdup_printf (_ ("Taken in %d of %d sieges, held in %d, stalled in %d"), taken, all,
                          held, stalled);
}

char *
cst_verdict_dup_comparison (const CstVerdict *original)
{
  g_autofree char *headline = cst_verdict_dup_headline (original);

  /* Translators: the verdict on the game's own castle, such as "Taken in all 16 sieges" */
  return g_strdup_printf (_ ("The original: %s"), headline);
}

char *
cst_verdict_dup_break_in (const CstVerdict *verdict, const CstRun *run)
{
  const CstEvent *way = cst_run_find_break_in (run);

  if (!way)
    return g_strdup (NOTHING);

  return g_strdup_printf ("%s · %s", _ (way_labels[way->kind]),
                          _ (cst_side_terms[cst_verdict_get_side (verdict, way->at)].label));
}

static void
describe_time (const CstVerdict *verdict, GArray *facts)
{
  int least = G_MAXINT, most = 0;
  g_autofree char *soonest = NULL, *latest = NULL;

  for (int t = 0; t < verdict->n_trials; t++) {
    const CstTrial *trial = &verdict->trials[t];

    if (trial->run.outcome == CST_OUTCOME_TAKEN) {
      least = MIN (least, trial->run.ticks);
      most = MAX (most, trial->run.ticks);
    }
  }
  soonest = most ? cst_ticks_to_string (least) : g_strdup (NOTHING);
  latest = cst_ticks_to_string (most);
  if (!most || g_str_equal (soonest, latest))
    cst_facts_add (facts, _ ("Falls after"), "%s", soonest);
  else
    /* Translators: the shortest and the longest time, such as "2:10 to 4:30" */
    cst_facts_add (facts, _ ("Falls after"), _ ("%s to %s"), soonest, latest);
}

static void
describe_ways_in (const CstVerdict *verdict, GArray *facts)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int counts[G_N_ELEMENTS (way_labels)] = { 0 };
  int weakest = cst_verdict_find_weakest_side (verdict);

  for (int t = 0; t < verdict->n_trials; t++) {
    const CstTrial *trial = &verdict->trials[t];
    const CstEvent *way = cst_run_find_break_in (&trial->run);

    if (way)
      counts[way->kind]++;
  }
  for (guint kind = 0; kind < G_N_ELEMENTS (counts); kind++)
    if (counts[kind] > 0)
      g_string_append_printf (text, "%s%s\u00A0×%d", text->len ? ", " : "", _ (way_labels[kind]),
                              counts[kind]);

  cst_facts_add (facts, _ ("Way in"), "%s", text->len ? text->str : NOTHING);
  cst_facts_add (facts, _ ("Weakest side"), "%s",
                 weakest < 0 ? NOTHING : _ (cst_side_terms[weakest].label));
}

static void
describe_losses (const CstVerdict *verdict, CstParty party, const char *label, GArray *facts)
{
  int losses = 0, men = 0;

  for (int t = 0; t < verdict->n_trials; t++) {
    const CstTrial *trial = &verdict->trials[t];

    losses += trial->run.losses[party];
    men += trial->run.men[party];
  }
  cst_facts_add (
    facts, label,
    /* Translators: men lost, of how many; the second is an average of several sieges */
    verdict->n_trials == 1 ? _ ("%d of %d") : _ ("About %d of %d"), losses / verdict->n_trials,
    men / verdict->n_trials);
}

/* People count the posts from 1, as on the canvas. */
static void
describe_posts (guint posts, const char *label, GArray *facts)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < CST_MARKER_NUMBERS; i++)
    if (posts >> i & 1)
      g_string_append_printf (text, "%s%d", text->len ? ", " : "", i + 1);
  cst_facts_add (facts, label, "%s", text->len ? text->str : NOTHING);
}

GArray *
cst_verdict_describe (const CstVerdict *verdict)
{
  GArray *facts = cst_facts_new ();
  guint with_oil = 0, poured = 0, shot = 0;

  for (int t = 0; t < verdict->n_trials; t++) {
    const CstTrial *trial = &verdict->trials[t];

    with_oil |= trial->run.posts_with_oil;
    poured |= trial->run.posts_poured;
    shot |= trial->run.posts_shot;
  }
  describe_time (verdict, facts);
  describe_ways_in (verdict, facts);
  describe_losses (verdict, CST_PARTY_ATTACKER, _ ("Attackers lost"), facts);
  describe_losses (verdict, CST_PARTY_DEFENDER, _ ("Defenders lost"), facts);
  describe_posts (poured & verdict->posts, _ ("Cauldrons poured"), facts);
  describe_posts (with_oil & ~poured & verdict->posts, _ ("Cauldrons never poured"), facts);
  describe_posts (shot & verdict->posts, _ ("Posts that shot"), facts);
  describe_posts (~shot & verdict->posts, _ ("Posts that never shot"), facts);
  return facts;
}

char *
cst_armies_describe (const CstArmies *armies, CstRecordId design)
{
  CstMuster muster = { .is_siege = TRUE };

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    memcpy (muster.hosts[party].counts, armies->counts[party], sizeof armies->counts[party]);
  cst_muster_raise (&muster);

  return g_strdup_printf (
    cst_reckon (&muster, cst_slot_of (design)->level).winner == CST_PARTY_ATTACKER
      /* Translators: the numbers are of attackers and of defenders */
      ? _ ("%d against %d. If the game resolved this siege without a fight, the attackers would "
           "win, whatever the castle looks like.")
      : _ ("%d against %d. If the game resolved this siege without a fight, the defenders would "
           "win, whatever the castle looks like."),
    muster.hosts[CST_PARTY_ATTACKER].men, muster.hosts[CST_PARTY_DEFENDER].men);
}

char *
cst_group_dup_title (const CstGroup *group)
{
  return g_strdup_printf ("%s: %s",
                          group->party == CST_PARTY_ATTACKER ? _ ("Attackers") : _ ("Defenders"),
                          _ (cst_troop_labels[group->troop]));
}

static char *
describe_doing (CstDoing doing, int n)
{
  switch (doing) {
  case CST_DOING_WALK:
    return g_strdup_printf (ngettext ("%d figure is moving", "%d figures are moving", n), n);
  case CST_DOING_WAIT:
    return g_strdup_printf (ngettext ("%d figure is blocked", "%d figures are blocked", n), n);
  case CST_DOING_MELEE:
    return g_strdup_printf (ngettext ("%d figure is fighting", "%d figures are fighting", n), n);
  case CST_DOING_DIG:
    return g_strdup_printf (ngettext ("%d figure is digging", "%d figures are digging", n), n);
  case CST_DOING_HACK:
    return g_strdup_printf (
      ngettext ("%d figure is attacking the gate", "%d figures are attacking the gate", n), n);
  case CST_DOING_BOMBARD:
    return g_strdup_printf (
      ngettext ("%d figure is throwing stones", "%d figures are throwing stones", n), n);
  default:
    return g_strdup_printf (ngettext ("%d figure is standing", "%d figures are standing", n), n);
  }
}

char *
cst_group_describe (const CstAssault *assault, const CstGroup *group)
{
  int counts[CST_DOING_DIE] = { 0 }, men = 0;
  GString *text;

  if (group->alive == 0)
    return g_strdup (_ ("None of them is left"));

  for (int i = group->first; i < group->first + group->size; i++) {
    men += assault->fighters[i].men;
    if (cst_fighter_is_alive (&assault->fighters[i]))
      counts[assault->fighters[i].doing]++;
  }
  text = g_string_new (NULL);
  g_string_printf (text, _ ("Orders: %s"), cst_order_get_label (group->order));
  if (group->order != CST_ORDER_NONE && group->order != CST_ORDER_CHARGE)
    g_string_append_printf (text, " (%d, %d)", group->target.x, group->target.y);
  if (cst_troop_is_men (group->troop)) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, ngettext ("%d man", "%d men", men), men);
  }
  for (CstDoing doing = 0; doing < CST_DOING_DIE; doing++) {
    g_autofree char *line = counts[doing] ? describe_doing (doing, counts[doing]) : NULL;

    if (line)
      g_string_append_printf (text, "\n%s", line);
  }
  return g_string_free (text, FALSE);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return ((const CstStallCount *) b)->count - ((const CstStallCount *) a)->count;
}

GArray *
cst_verdict_list_stalls (const CstVerdict *verdict)
{
  GArray *stalls = g_array_new (FALSE, FALSE, sizeof (CstStallCount));

  for (int t = 0; t < verdict->n_trials; t++) {
    const CstTrial *trial = &verdict->trials[t];
    CstStall stall = trial->run.stall;
    guint i = 0;

    if (stall.cause == CST_STALL_NONE)
      continue;
    for (; i < stalls->len; i++) {
      CstStall other = g_array_index (stalls, CstStallCount, i).first->run.stall;

      if (other.cause == stall.cause && cst_point_distance (other.at, stall.at) <= SAME_PLACE)
        break;
    }
    if (i == stalls->len)
      g_array_append_val (stalls, ((CstStallCount){ trial }));
    g_array_index (stalls, CstStallCount, i).count++;
  }
  g_array_sort (stalls, compare_counts);
  return stalls;
}
