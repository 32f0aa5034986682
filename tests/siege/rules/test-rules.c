/* Each rule fires on a castle that is broken in just its way, and its fix mends that. */
#include "siege/damage/damage.h"
#include "siege/yard.h"

static const CstDomain *const domain = &cst_castle_domain;

/* A new string with the ids of the rules that fire, each once, errors first. */
static char *
dup_fired (const CstRecord *design)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (domain, design);
  GString *ids = g_string_new (NULL);
  const CstRule *last = NULL;

  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = problems->pdata[i];

    g_test_message ("%s %d,%d: %s", problem->rule->id, problem->at.x, problem->at.y,
                    problem->message);
    if (problem->rule != last)
      g_string_append_printf (ids, "%s%s", last ? " " : "", problem->rule->id);
    last = problem->rule;
  }
  return g_string_free (ids, FALSE);
}

static void
assert_fired (const CstRecord *design, const char *expected)
{
  g_autofree char *fired = dup_fired (design);

  g_assert_cmpstr (fired, ==, expected);
}

static CstProblem
first_problem (const CstRecord *design, const char *id)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (domain, design);

  for (guint i = 0; i < problems->len; i++) {
    const CstProblem *problem = problems->pdata[i];

    if (g_str_equal (problem->rule->id, id))
      return (CstProblem){ problem->rule, NULL, problem->at, problem->subject, problem->fixable };
  }
  g_error ("“%s” did not fire", id);
}

static guint
count_errors (const CstRecord *design)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (domain, design);

  return cst_problems_count (problems, CST_SEVERITY_ERROR);
}

typedef struct {
  const char *rule;
  const char *slot;
  const char *strokes; /* that break a sound castle */
  CstPoint at;
  gboolean fixable;
} Breakage;

#define WOOD "castle:0"
#define STONE "castle:3"
#define ANYWHERE                                                                                   \
  {                                                                                                \
    -1, -1                                                                                         \
  }

static const Breakage breakages[] = {
  { "flag-missing", STONE, "erase 36,26", ANYWHERE, TRUE },
  { "flag-extra", WOOD, "frame=0 45,40", { 45, 40 }, TRUE },
  { "flag-unreachable", STONE, "rect frame=0xEF 39,33 39,34", { 39, 29 }, TRUE },
  { "flag-approach", STONE, "frame=0xA9 39,28", { 39, 28 }, TRUE },
  { "edge-overrun", STONE, "rect frame=0x30 2,30 4,31", { 2, 30 }, TRUE },
  { "edge-overrun", WOOD, "frame=0x76 2,77", { 2, 77 }, TRUE },
  { "edge-overrun", STONE, "frame=0xA4 77,10", { 77, 10 }, TRUE },
  { "frame-blank", WOOD, "frame=0x83 23,30", { 23, 30 }, TRUE },
  { "field-blocked", STONE, "moat 0,0", { 0, 0 }, TRUE },
  { "field-blocked", WOOD, "moat 74,74", { 74, 74 }, TRUE },
  { "ring-open", STONE, "rect frame=0xEF 54,40 56,40", { 56, 40 }, TRUE },
  { "ring-open", WOOD, "rect frame=0xEF 30,18 30,20", { 30, 18 }, TRUE },
  { "ring-open", STONE, "frame=0x72 56,40; frame=0xB2 57,40", { 56, 40 }, TRUE },
  { "gate-missing", STONE, "frame=0x52 37,50 40,50", ANYWHERE, TRUE },
  { "gate-facing",
    WOOD,
    "rect frame=0xEF 30,18 33,20; frame=0x76 30,18 33,18; frame=0x86 30,19 33,19",
    { 30, 18 },
    FALSE },
  { "gate-threshold", STONE, "frame=0xEF 38,51 39,51", { 38, 50 }, TRUE },
  { "inner-gate", "castle:2", "", { 37, 50 }, TRUE },
  { "gate-unbreakable", STONE, "wall 24,40 54,40; drawbridge 37,40", { 38, 40 }, TRUE },
  { "route-long", STONE,
    "frame=0x0D 23,46 51,46; frame=0x0D 27,43 55,43; frame=0x0D 23,40 51,40; frame=0x0D 27,38 "
    "55,38; frame=0x0D 23,36 51,36",
    ANYWHERE, TRUE },
  { "passage-narrow", STONE, "frame=0x0D 23,42 55,42; frame=0xEF 30,42", { 30, 42 }, TRUE },
  { "drawbridge-stuck", "skirmish:13", "drawbridge 27,50; stairs 33,47", { 27, 50 }, FALSE },
  { "drawbridge-fall",
    STONE,
    "drawbridge 27,50; stairs 33,47; rect moat 26,52 31,58",
    { 27, 57 },
    TRUE },
  { "bailey-outside", WOOD, "house 8,8", { 8, 8 }, TRUE },
  { "bailey-unseeded", STONE, "erase 27,24; rect frame=0xEF 37,48 40,49", ANYWHERE, TRUE },
  { "stairs-missing", STONE, "frame=0xEF 25,35", ANYWHERE, TRUE },
  { "stairs-missing", STONE, "tower 46,22", ANYWHERE, TRUE },
  { "stairs-missing", WOOD, "tower 46,30", ANYWHERE, TRUE },
  { "moat-missing", "castle:1", "", ANYWHERE, TRUE },
  { "moat-idle", WOOD, "rect moat 10,10 68,11", { 10, 10 }, TRUE },
  { "pond", STONE, "moat 46,40", { 46, 40 }, TRUE },
  { "engine-blocked", STONE, "frame=0x0D 28,66 28,56 50,56 50,66", ANYWHERE, TRUE },
  { "catapult-blocked", STONE, "tower 24,48 29,48; catapult 31,62", { 31, 62 }, TRUE },
  { "moat-far", STONE, "rect moat 19,15 59,30", ANYWHERE, TRUE },
  { "marker-overflow", WOOD, "marker=15 2,2 3,2; marker=0x4C 4,2", { 2, 2 }, TRUE },
  { "marker-stray", WOOD, "marker=15 2,2", { 2, 2 }, TRUE },
  { "marker-edge", WOOD, "marker=15 70,78; marker=0x43 71,78", { 70, 76 }, TRUE },
  { "marker-overlap",
    WOOD,
    "spare 10,10; marker=4 6,9; marker=0x47 7,9; marker=7 9,10",
    { 8, 11 },
    TRUE },
  { "post-numbering", WOOD, "marker=4 28,17; marker=0x41 29,17; marker=7 28,18", { 30, 19 }, TRUE },
  { "oil-unusable", STONE, "oil 57,25", { 57, 25 }, TRUE },
  { "oil-unusable", STONE, "oil 30,18", { 30, 18 }, TRUE },
  { "oil-unusable", STONE, "oil 28,49", { 28, 49 }, TRUE },
  { "oil-unusable", WOOD, "oil 28,48", { 28, 48 }, TRUE },
  { "oil-unusable", WOOD, "oil 48,42", { 48, 42 }, TRUE },
  { "marker-misplaced", WOOD, "garrison 5,5", { 5, 5 }, TRUE },
  { "marker-misplaced", WOOD, "attacker 5,5", { 5, 5 }, TRUE },
  { "marker-misplaced", WOOD, "infantry 48,24", { 48, 24 }, TRUE },
  { "marker-misplaced", WOOD, "catapult 5,78", { 5, 78 }, TRUE },
  { "marker-misplaced", WOOD, "ram 5,5", { 5, 5 }, TRUE },
};

static void
test_breakage (gconstpointer data)
{
  const Breakage *breakage = data;
  g_autoptr (CstRecord) design = new_sound_castle (breakage->slot);
  CstProblem problem;

  if (*breakage->strokes) {
    g_assert_cmpuint (test_count_problems (domain, design, breakage->rule), ==, 0);
    paint_all (domain, design, breakage->strokes);
  }
  problem = first_problem (design, breakage->rule);
  if (breakage->at.x >= 0)
    assert_point (problem.at, breakage->at.x, breakage->at.y);
  g_assert_cmpint (problem.fixable, ==, breakage->fixable);

  cst_problems_fix (domain, design, CST_SEVERITY_WARNING, (const char *[]){ breakage->rule, NULL });
  g_assert_cmpint (test_count_problems (domain, design, breakage->rule) == 0, ==,
                   breakage->fixable);
}

static const char *const rules_by_marker[CST_N_MARKER_KINDS] = {
  [CST_MARKER_OIL] = "posts-missing",
  [CST_MARKER_GARRISON] = "starts-missing",
  [CST_MARKER_PATROL] = "posts-missing",
  [CST_MARKER_RESERVE] = "posts-missing",
  [CST_MARKER_SPARE] = "",
  [CST_MARKER_ATTACKER] = "starts-missing",
  [CST_MARKER_INFANTRY] = "lanes-missing",
  [CST_MARKER_ARCHERS] = "lanes-missing",
  [CST_MARKER_STAGING] = "lanes-missing",
  [CST_MARKER_CATAPULT] = "lanes-missing",
  [CST_MARKER_RAM] = "ram-missing",
};

static void
test_missing_markers (void)
{
  g_autoptr (CstRecord) design = new_sound_castle (STONE);

  for (CstMarkerKind kind = 0; kind < CST_N_MARKER_KINDS; kind++) {
    for (int number = 0; number < CST_MARKER_NUMBERS; number++)
      cst_marker_remove (&design->castle, kind, number);
    assert_fired (design, rules_by_marker[kind]);
    cst_problems_fix (domain, design, CST_SEVERITY_WARNING, NULL);
    assert_fired (design, "");
  }
}

static void
renumber (CstRecord *design, CstMarkerKind kind, int from, int to)
{
  CstMarkers markers;
  CstMarker marker;

  cst_markers_scan (&markers, &design->castle);
  marker = *cst_markers_find (&markers, kind, from);
  cst_marker_remove (&design->castle, kind, from);
  marker.number = to;
  g_assert_true (cst_marker_place (&design->castle, marker, NULL));
}

static void
test_any_post_will_do (void)
{
  g_autoptr (CstRecord) design = new_sound_castle (STONE);
  CstMarkers markers;

  renumber (design, CST_MARKER_RESERVE, 0, 7);
  renumber (design, CST_MARKER_PATROL, 0, 9);
  renumber (design, CST_MARKER_PATROL, 3, 5);
  assert_fired (design, "");

  cst_markers_scan (&markers, &design->castle);
  g_assert_true (cst_markers_is_read (&markers, cst_markers_find (&markers, CST_MARKER_PATROL, 5)));
  g_assert_false (
    cst_markers_is_read (&markers, cst_markers_find (&markers, CST_MARKER_PATROL, 9)));

  /* The one that stands in is checked, and is the one that the brush moves. */
  test_paint (domain, design, "reserve 5,5");
  assert_point (first_problem (design, "marker-misplaced").at, 5, 5);
  cst_markers_scan (&markers, &design->castle);
  g_assert_cmpuint (cst_markers_count (&markers, CST_MARKER_RESERVE), ==, 1);
}

static void
test_start_numbers_are_clamped (void)
{
  static const struct {
    int number;
    guint8 written;
  } cases[] = { { 11, 0x4C }, { 11, 0xFF }, { 0, 0x3F }, { 0, 0x00 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (CstRecord) design = new_sound_castle (WOOD);
    CstMarkers markers;
    CstPoint at;

    cst_markers_scan (&markers, &design->castle);
    at = cst_markers_find (&markers, CST_MARKER_ATTACKER, cases[i].number)->at;
    design->castle.marker[cst_castle_index (at)] = cases[i].written;
    assert_fired (design, "");
    cst_markers_scan (&markers, &design->castle);
    assert_point (cst_markers_find (&markers, CST_MARKER_ATTACKER, cases[i].number)->at, at.x,
                  at.y);
  }
}

/* The garrison only gathers north of the flag, and has no need to step from there to it. */
static void
test_rally_point_may_be_lower (void)
{
  g_autoptr (CstRecord) design = new_sound_castle (STONE);

  paint_all (domain, design, "frame=0xC9 39,29; frame=0 39,26");
  g_assert_cmpuint (test_count_problems (domain, design, "flag-approach"), ==, 0);
}

static void
test_every_rule_is_tried (void)
{
  /* Their cases are in skirmish/test-castles.c. */
  static const char *const army_rules[] = { "army-empty", "engine-missing", "figures-excess",
                                            "groups-excess", NULL };

  for (const CstRule *rule = domain->rules; rule->id; rule++) {
    gboolean tried = g_strv_contains (army_rules, rule->id);

    for (guint i = 0; i < G_N_ELEMENTS (breakages); i++)
      tried |= g_str_equal (breakages[i].rule, rule->id);
    for (guint i = 0; i < G_N_ELEMENTS (rules_by_marker); i++)
      tried |= g_str_equal (rules_by_marker[i], rule->id);
    if (!tried)
      g_error ("No test breaks “%s”", rule->id);
  }
}

/* The manual's rows begin with the id and the severity, and end with the fix's label. */
static void
test_manual_lists_the_rules (void)
{
  const CstRule *tables[] = { domain->rules, cst_siege_domain.rules };
  g_autoptr (GBytes) page =
    test_read (g_test_get_dir (G_TEST_DIST), "../docs/reference/castle-problems.md");
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (page, NULL), "\n", -1);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  guint n_rules = 0;

  for (char **line = lines; *line; line++)
    if (g_str_has_prefix (*line, "| `"))
      g_ptr_array_add (rows, *line);

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++) {
    for (const CstRule *rule = tables[i]; rule->id; rule++, n_rules++) {
      g_autofree char *pattern =
        g_strdup_printf ("| `%s` | %s | * | %s*|", rule->id, cst_severity_name (rule->severity),
                         rule->fix ? rule->fix_label : "None");

      if (n_rules >= rows->len || !g_pattern_match_simple (pattern, rows->pdata[n_rules]))
        g_error ("Row %u of the manual should be “%s”", n_rules + 1, pattern);
    }
  }
  g_assert_cmpuint (rows->len, ==, n_rules);
}

static void
test_sound (void)
{
  g_autoptr (CstRecord) wood = new_sound_castle (WOOD);
  g_autoptr (CstRecord) stone = new_sound_castle (STONE);
  g_autoptr (CstRecord) before = cst_record_copy (stone);

  assert_fired (wood, "");
  assert_fired (stone, "");
  cst_problems_fix (domain, stone, CST_SEVERITY_WARNING, NULL);
  g_assert_true (cst_record_equal (stone, before));
}

static void
test_inner_ward (void)
{
  g_autoptr (CstRecord) design = new_design (
    "castle:2", "rect wall 14,8 64,56; gate 37,56; rect wall 28,16 50,38; gate 37,38; keep 36,21");

  cst_problems_fix (domain, design, CST_SEVERITY_WARNING, NULL);
  assert_fired (design, "");

  /* A gap is found in the outer ring too, though the flag is safe behind the inner one. */
  paint_all (domain, design, "rect frame=0xEF 14,30 16,31");
  g_assert_cmpint (cst_point_distance (first_problem (design, "ring-open").at, POINT (14, 30)), <=,
                   1);
}

static void
test_rubbish_in_a_breach_makes_no_gaps (void)
{
  g_autoptr (CstRecord) design =
    new_design (STONE, "rect wall 22,18 56,50; gate 37,50; keep 36,26; round-tower 19,15; "
                       "grass 22,18; frame=26 30,25; frame=26 30,22");

  g_assert_cmpuint (test_count_problems (domain, design, "ring-open"), >, 0);
  g_assert_cmpuint (test_count_problems (domain, design, "ring-open"), <=, 3);
}

static void
test_gates_are_cut_ward_by_ward (void)
{
  g_autoptr (CstRecord) design =
    new_design ("castle:2", "ellipse wall 12,4 66,58; rect wall 28,16 50,38; keep 36,21");

  cst_problems_fix (domain, design, CST_SEVERITY_WARNING, NULL);
  assert_fired (design, "");
  g_assert_cmpuint (count_tiles (design, CST_TILES (GATE)), ==, 8);
}

static void
test_bare_grass (void)
{
  g_autoptr (CstRecord) design = new_design (STONE, "");

  assert_fired (design, "flag-missing");
  g_assert_cmpuint (count_errors (design), ==, 1);
  cst_problems_fix (domain, design, CST_SEVERITY_ERROR, NULL);
  g_assert_cmpuint (count_errors (design), ==, 0);
  g_assert_false (first_problem (design, "ring-open").fixable);
}

static void
test_zeros (void)
{
  g_autoptr (CstRecord) design = test_record (STONE);

  g_assert_cmpuint (test_count_problems (domain, design, "flag-extra"), ==, 1);
  cst_problems_fix (domain, design, CST_SEVERITY_WARNING, NULL);
  g_assert_cmpuint (count_errors (design), ==, 0);
}

static void
test_lone_flag (void)
{
  g_autoptr (CstRecord) design = new_design (STONE, "rect wall 22,18 56,50; frame=0 39,30");

  cst_problems_fix (domain, design, CST_SEVERITY_WARNING, NULL);
  assert_fired (design, "");
}

static void
test_five_strokes_and_a_fix (void)
{
  for (guint level = 0; level < CST_N_CASTLES; level++) {
    g_autofree char *slot = g_strdup_printf ("castle:%u", level);
    g_autoptr (CstRecord) design =
      new_design (slot, "wall 22,18 56,18 56,50 22,50 22,18; gate 37,50; keep 36,26; oil 34,49");
    g_autofree CstSurvey *survey = NULL;
    CstReach reach;

    cst_problems_fix (domain, design, CST_SEVERITY_WARNING, NULL);
    assert_fired (design, "");

    survey = cst_survey_new (design);
    g_assert_cmpint (cst_battlefield_cell (&survey->field, POINT (30, 40))->surface, ==,
                     CST_SURFACE_BAILEY);
    g_assert_cmpint (cst_battlefield_cell (&survey->field, POINT (38, 60))->surface, ==,
                     CST_SURFACE_FIELD);
    assert_point (cst_markers_find (&survey->markers, CST_MARKER_OIL, 0)->at, 34, 50);
    g_assert_false (cst_reach_has (&survey->walk, survey->flag));
    cst_reach_spread (&reach, &survey->field, &survey->camp, CST_PASS_GATES);
    g_assert_true (cst_reach_has (&reach, survey->flag));
  }
}

/* Cuts through one side of the ring, away from its corners and the gate. */
static CstRect
cut_gap (CstRecord *design, int side)
{
  int width = g_test_rand_int_range (1, 7);
  int along = side == 2 ? g_test_rand_int_range (43, 47) : g_test_rand_int_range (27, 41);
  const CstRect gaps[] = { { along, 18, width, 3 },
                           { 54, along, 3, width },
                           { along, 48, width, 3 },
                           { 22, along, 3, width } };
  CstRect gap = gaps[side];

  test_paint (domain, design, "rect frame=0xEF %d,%d %d,%d", gap.x, gap.y, gap.x + gap.width - 1,
              gap.y + gap.height - 1);
  return gap;
}

static void
test_gaps_are_shown_where_they_are (void)
{
  for (int round = 0; round < 30; round++) {
    g_autoptr (CstRecord) design =
      new_design (round % 2 ? WOOD : STONE, "rect wall 22,18 56,50; gate 37,50; keep 36,28");
    g_autoptr (CstRecord) whole = cst_record_copy (design);
    g_autofree CstSurvey *survey = NULL;
    CstMask cut = { CST_CASTLE_SIZE };
    guint n_gaps = 1 + round % 4;

    for (guint i = 0; i < n_gaps; i++)
      cst_mask_add_rect (&cut, cut_gap (design, (round / 4 + (int) i) % 4));

    survey = cst_survey_new (design);
    g_assert_cmpuint (survey->ring.n_gaps, ==, n_gaps);
    for (guint i = 0; i < n_gaps; i++)
      g_assert_true (cst_mask_get (&cut, survey->ring.gaps[i].at));

    cst_problems_fix (domain, design, CST_SEVERITY_WARNING, (const char *[]){ "ring-open", NULL });
    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
      g_assert_cmpint (cst_tile_of (survey->field.material, design->castle.frame[cell]).height, ==,
                       cst_tile_of (survey->field.material, whole->castle.frame[cell]).height);
  }
}

static void
scribble (CstRecord *design, GRand *dice)
{
  static const char *const brushes[] = { "wall",   "rect wall",   "ellipse wall", "moat",
                                         "erase",  "grass",       "gate",         "drawbridge",
                                         "tower",  "round-tower", "keep",         "flag",
                                         "stairs", "house",       "oil" };
  guint n_shapes = 6, choice = g_rand_int_range (dice, 0, G_N_ELEMENTS (brushes));
  g_autoptr (GString) stroke = g_string_new (brushes[choice]);

  for (int i = choice < n_shapes ? 2 : 1; i > 0; i--) {
    int x = g_rand_int_range (dice, 10, 70);

    g_string_append_printf (stroke, " %d,%d", x, g_rand_int_range (dice, 8, 60));
  }
  g_test_message ("%s", stroke->str);
  test_try_paint (domain, design, stroke->str, NULL);
}

/* Whatever was drawn, no error outlasts the fixes, and no fix is offered that does not work. */
static void
test_fixes_keep_their_word (void)
{
  for (guint seed = 0; seed < (g_test_slow () ? 1000 : 20); seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autoptr (CstRecord) design = test_template (seed % CST_N_CASTLES);
    g_autoptr (GPtrArray) problems = NULL;

    g_test_message ("Seed %u", seed);
    if (seed % 2)
      domain->clear (design);
    for (int i = 0; i < 6; i++)
      scribble (design, dice);
    cst_problems_fix (domain, design, CST_SEVERITY_WARNING, NULL);

    problems = cst_problems_find (domain, design);
    for (guint i = 0; i < problems->len; i++) {
      const CstProblem *problem = problems->pdata[i];

      if (problem->fixable || problem->rule->severity == CST_SEVERITY_ERROR)
        g_error ("“%s” is left at %d,%d", problem->rule->id, problem->at.x, problem->at.y);
    }
  }
}

static void
test_real_palisade (void)
{
  g_autoptr (CstRecord) design = NULL;

  if (!test_need_game ())
    return;

  design = new_real_palisade ();
  g_assert_cmpuint (count_errors (design), ==, 0);
  assert_fired (design, "oil-unusable");

  paint_all (domain, design, "frame=0xEF 36,48 39,48");
  g_assert_cmpint (cst_point_distance (first_problem (design, "ring-open").at, POINT (38, 48)), <=,
                   2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (breakages); i++) {
    g_autofree char *path = g_strdup_printf ("/rules/broken/%u-%s", i, breakages[i].rule);

    g_test_add_data_func (path, &breakages[i], test_breakage);
  }
  g_test_add_func ("/rules/missing-markers", test_missing_markers);
  g_test_add_func ("/rules/any-post-will-do", test_any_post_will_do);
  g_test_add_func ("/rules/start-numbers-are-clamped", test_start_numbers_are_clamped);
  g_test_add_func ("/rules/rally-point-may-be-lower", test_rally_point_may_be_lower);
  g_test_add_func ("/rules/every-rule-is-tried", test_every_rule_is_tried);
  g_test_add_func ("/rules/manual", test_manual_lists_the_rules);
  g_test_add_func ("/rules/sound", test_sound);
  g_test_add_func ("/rules/inner-ward", test_inner_ward);
  g_test_add_func ("/rules/rubbish-in-a-breach", test_rubbish_in_a_breach_makes_no_gaps);
  g_test_add_func ("/rules/gates-are-cut-ward-by-ward", test_gates_are_cut_ward_by_ward);
  g_test_add_func ("/rules/bare-grass", test_bare_grass);
  g_test_add_func ("/rules/zeros", test_zeros);
  g_test_add_func ("/rules/lone-flag", test_lone_flag);
  g_test_add_func ("/rules/five-strokes-and-a-fix", test_five_strokes_and_a_fix);
  g_test_add_func ("/rules/gaps-are-shown-where-they-are", test_gaps_are_shown_where_they_are);
  g_test_add_func ("/rules/fixes-keep-their-word", test_fixes_keep_their_word);
  g_test_add_func ("/rules/real-palisade", test_real_palisade);
  return g_test_run ();
}
