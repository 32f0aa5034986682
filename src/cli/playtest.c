/* The command that has the computer besiege a castle. */
#include "cli/command.h"
#include "render/playtest/tableau.h"
#include "siege/playtest/summary.h"
#include "siege/playtest/words.h"

#define USUAL_SCALE 0.5

typedef struct {
  CstArmies armies;
  int lord, lane;
} Request;

static gboolean
parse_armies (CliCall *call, CstArmies *armies, GError **error)
{
  static const char *const options[CST_N_PARTIES] = { "attackers", "garrison" };
  const char *seed = cli_get (call, "seed"), *season_name = cli_get (call, "season");
  CstSeason season = CST_SEASON_SPRING;

  cst_armies_init (armies, call->record);
  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    const char *const *lists = cli_get_all (call, options[party]);
    g_autofree char *list = lists ? g_strjoinv (",", (char **) lists) : NULL;

    if (list && !cst_armies_parse (armies, party, list, error))
      return FALSE;
  }
  if (seed && !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &armies->seed, NULL))
    return cst_fail (error, CST_ERROR_USAGE, _ ("The seed must be a whole number, 0 or more"));
  if (season_name && !cst_season_parse (&season, season_name, error))
    return FALSE;

  armies->is_late_in_year = season >= CST_SEASON_AUTUMN;
  return TRUE;
}

static gboolean
parse_request (CliCall *call, Request *request, GError **error)
{
  request->lord = request->lane = CST_ALL_OF_THEM;
  return cli_parse_choice (cli_get (call, "lord"), cst_besieger_names, &request->lord, error) &&
         cli_parse_int (cli_get (call, "lane"), 0, CST_N_LANES - 1, &request->lane, error) &&
         parse_armies (call, &request->armies, error);
}

static void
add_pair (JsonObject *object, const char *key, const int values[CST_N_PARTIES])
{
  JsonObject *pair = cst_json_add_object (object, key);

  json_object_set_int_member (pair, "attacker", values[CST_PARTY_ATTACKER]);
  json_object_set_int_member (pair, "defender", values[CST_PARTY_DEFENDER]);
}

static void
add_posts (JsonObject *object, const char *key, guint posts)
{
  JsonArray *list = cst_json_add_array (object, key);

  for (int i = 0; i < CST_MARKER_NUMBERS; i++)
    if (posts >> i & 1)
      json_array_add_int_element (list, i + 1);
}

static void
set_event (JsonObject *object, const CstEvent *event)
{
  json_object_set_int_member (object, "tick", event->tick);
  json_object_set_string_member (object, "event", cst_event_terms[event->kind].name);
  cli_set_point (object, "position", event->at);
}

static void
add_stall (JsonObject *entry, const CstStall *stall)
{
  JsonObject *object;

  if (stall->cause == CST_STALL_NONE) {
    json_object_set_null_member (entry, "stall");
    return;
  }
  object = cst_json_add_object (entry, "stall");
  json_object_set_string_member (object, "cause", cst_stall_terms[stall->cause].name);
  cli_set_point (object, "position", stall->at);
  json_object_set_string_member (object, "message", _ (cst_stall_terms[stall->cause].label));
}

static void
add_trial (JsonArray *runs, const CstVerdict *verdict, const CstTrial *trial)
{
  JsonObject *entry = cst_json_append_object (runs);
  const CstRun *run = &trial->run;
  const CstEvent *way = cst_run_find_break_in (run);
  JsonArray *events;

  json_object_set_string_member (entry, "lord", cst_besieger_names[trial->lord]);
  json_object_set_int_member (entry, "lane", trial->lane);
  json_object_set_string_member (entry, "outcome", cst_outcome_terms[run->outcome].name);
  json_object_set_int_member (entry, "ticks", run->ticks);
  add_pair (entry, "figures", run->figures);
  add_pair (entry, "men", run->men);
  add_pair (entry, "losses", run->losses);
  add_posts (entry, "poured", run->posts_poured & verdict->posts);
  add_posts (entry, "shot", run->posts_shot & verdict->posts);
  if (way)
    set_event (cst_json_add_object (entry, "entry"), way);
  else
    json_object_set_null_member (entry, "entry");

  events = cst_json_add_array (entry, "events");
  for (int i = 0; i < run->n_events; i++)
    set_event (cst_json_append_object (events), &run->events[i]);
  add_stall (entry, &run->stall);
}

static void
add_verdict (JsonObject *object, const CstVerdict *verdict)
{
  int weakest = cst_verdict_find_weakest_side (verdict);
  JsonArray *runs;

  json_object_set_string_member (object, "weakest",
                                 weakest < 0 ? NULL : cst_side_terms[weakest].name);
  runs = cst_json_add_array (object, "runs");
  for (int i = 0; i < verdict->n_trials; i++)
    add_trial (runs, verdict, &verdict->trials[i]);
}

static void
print_json (const CliCall *call, const CstVerdict *verdict, const CstVerdict *original)
{
  g_autoptr (JsonObject) report = cst_json_new_header ("castellan-playtest", 1);
  g_autofree char *id = cst_record_id_to_string (call->record->id);

  json_object_set_string_member (report, "record", id);
  add_verdict (report, verdict);
  if (original)
    add_verdict (cst_json_add_object (report, "original"), original);
  else
    json_object_set_null_member (report, "original");
  cli_print_json (report);
}

static void
print_trials (const CstVerdict *verdict)
{
  g_autoptr (GString) table = g_string_new (NULL);

  cli_table_add (table, "\n%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s", _ ("Lord"), _ ("Lane"), _ ("Outcome"),
                 _ ("Time"), _ ("Ticks"), _ ("Way in"), _ ("Attackers lost"), _ ("Defenders lost"));
  for (const CstTrial *trial = verdict->trials; trial < verdict->trials + verdict->n_trials;
       trial++) {
    const CstRun *run = &trial->run;
    g_autofree char *time = cst_ticks_to_string (run->ticks);
    g_autofree char *way = cst_verdict_dup_break_in (verdict, run);

    cli_table_add (table, "%s\t%d\t%s\t%s\t%d\t%s\t%d\t%d", _ (cst_besieger_labels[trial->lord]),
                   trial->lane, _ (cst_outcome_terms[run->outcome].label), time, run->ticks, way,
                   run->losses[CST_PARTY_ATTACKER], run->losses[CST_PARTY_DEFENDER]);
  }
  cli_table_print (table);
}

static void
print_events (const CstRun *run)
{
  g_autoptr (GString) table = g_string_new (NULL);

  cli_table_add (table, "\n%s\t%s\t%s\t", _ ("Time"), _ ("Tick"), _ ("Cell"));
  for (const CstEvent *event = run->events; event < run->events + run->n_events; event++) {
    g_autofree char *time = cst_ticks_to_string (event->tick);

    cli_table_add (table, "%s\t%d\t%d,%d\t%s", time, event->tick, event->at.x, event->at.y,
                   _ (cst_event_terms[event->kind].label));
  }
  cli_table_print (table);
}

static void
print_facts (const CstVerdict *verdict, const CstVerdict *original)
{
  g_autoptr (GString) table = g_string_new (NULL);
  g_autoptr (GArray) facts = cst_verdict_describe (verdict);
  g_autoptr (GArray) before = original ? cst_verdict_describe (original) : NULL;

  cli_print ("%s", "");
  if (before)
    cli_table_add (table, "\t%s\t%s", _ ("This castle"), _ ("The original"));
  for (guint i = 0; i < facts->len; i++)
    cli_table_add (table, "%s\t%s\t%s", g_array_index (facts, CstFact, i).label,
                   g_array_index (facts, CstFact, i).value,
                   before ? g_array_index (before, CstFact, i).value : "");
  cli_table_print (table);
}

static void
print_stalls (const CstVerdict *verdict)
{
  g_autoptr (GArray) stalls = cst_verdict_list_stalls (verdict);

  for (guint i = 0; i < stalls->len; i++) {
    const CstStallCount *stall = &g_array_index (stalls, CstStallCount, i);
    const CstTerm *term = &cst_stall_terms[stall->first->run.stall.cause];
    CstPoint at = stall->first->run.stall.at;

    cli_print ("\n%d,%d: %s ×%d [%s]\n%s", at.x, at.y, _ (term->label), stall->count, term->name,
               _ (term->explanation));
  }
}

static void
print_words (const CstVerdict *verdict, const CstVerdict *original)
{
  g_autofree char *headline = cst_verdict_dup_headline (verdict);
  g_autofree char *before = original ? cst_verdict_dup_comparison (original) : NULL;

  cli_print ("%s", headline);
  if (before)
    cli_print ("%s", before);
  print_stalls (verdict);
  print_facts (verdict, original);
  print_trials (verdict);
  if (verdict->n_trials == 1)
    print_events (&verdict->trials[0].run);
  cli_print ("\n%s", cst_playtest_get_caveat ());
}

static gboolean
parse_traces (const char *text, guint *shown, GError **error)
{
  g_auto (GStrv) names = g_strsplit (text ? text : "", ",", -1);

  for (char **name = names; *name; name++) {
    int trace = 0;

    if (!cli_parse_choice (*name, cst_trace_names, &trace, error))
      return FALSE;
    *shown |= 1u << trace;
  }
  return TRUE;
}

/* Of the first siege that was asked for. */
static gboolean
draw_tick (CliCall *call, const Request *request, GError **error)
{
  const char *output = cli_require_output (call, ".png", error);
  CstSetup setup = cst_armies_get_setup (&request->armies, call->record->id, MAX (request->lord, 0),
                                         MAX (request->lane, 0));
  CstTableau tableau = { .group = CST_NO_INDEX };
  g_autofree CstAssault *assault = NULL;
  g_autoptr (CstScene) scene = NULL;
  int tick = CST_MAX_TICKS;
  double scale = USUAL_SCALE;
  CstLook look = { 0 };

  if (!output || !cli_parse_int (cli_get (call, "tick"), 0, G_MAXINT, &tick, error) ||
      !cli_parse_scale (cli_get (call, "scale"), &scale, error) ||
      !parse_traces (cli_get (call, "overlays"), &tableau.shown_traces, error) ||
      !cli_get_look (call, &look, error))
    return FALSE;

  assault = cst_assault_new (call->record, &setup);
  cst_assault_advance (assault, tick);
  tableau.assault = assault;
  tableau.traces = &assault->traces;
  scene = cst_tableau_dup_scene (&tableau, call->record, &look);
  return cst_tableau_write_png (&tableau, scene, scale, output, error);
}

static gboolean
run_playtest (CliCall *call, GError **error)
{
  const CstRecord *shipped = cst_document_get_original (call->document);
  g_autofree CstVerdict *verdict = NULL, *original = NULL;
  Request request;

  if (!cst_record_id_is_design (call->record->id))
    return cst_fail (error, CST_ERROR_USAGE,
                     _ ("Only a castle can be playtested: castle:N or skirmish:N"));
  if (!parse_request (call, &request, error))
    return FALSE;

  if (cli_has (call, "output") || cli_has (call, "tick") || cli_has (call, "scale") ||
      cli_has (call, "overlays")) {
    if (!draw_tick (call, &request, error))
      return FALSE;
    if (!cli_has (call, "json"))
      return TRUE;
  }

  verdict = cst_verdict_new (call->record, &request.armies, request.lord, request.lane, NULL);
  if (cst_verdict_can_compare (call->record, shipped))
    original = cst_verdict_new (shipped, &request.armies, request.lord, request.lane, NULL);
  if (cli_has (call, "json"))
    print_json (call, verdict, original);
  else
    print_words (verdict, original);
  return TRUE;
}

static const CliOption playtest_options[] = {
  { "lord", "NAME", N_ ("“knight”, “baron”, “countess” or “bishop”; by default each in turn") },
  { "lane", "N", N_ ("From 0 to 3; by default each in turn") },
  { "attackers", "TROOP=COUNT,...", N_ ("These men or engines instead of the usual ones") },
  { "garrison", "TROOP=COUNT,...", N_ ("These men or pots of oil instead of the usual ones") },
  { "seed", "N", N_ ("The same seed and options always give the same result") },
  { "json", NULL, N_ ("Print JSON") },
  CLI_OPTION_OUTPUT ("FILE.png"),
  { "tick", "N", N_ ("Draw this tick of the first siege; by default its last") },
  { "scale", "S", N_ ("The size, where 1 is the game’s own") },
  { "overlays", "ID,...", N_ ("Where attackers “walked”, “died” or were “stuck”") },
  CLI_OPTIONS_ART,
  { 0 },
};

const CliCommand cli_playtest_commands[] = {
  { "playtest", "PATH RECORD", N_ ("Have the computer besiege a castle, and give a verdict"),
    CLI_NEEDS_RECORD, run_playtest, playtest_options },
  { 0 },
};
