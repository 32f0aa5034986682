#include "campaign/save/games.h"
#include "campaign/save/model/geography.h"
#include "json/record.h"

static void
assert_not_set (const CstRecord *live, const char *name, const char *value, const char *words)
{
  g_autoptr (CstRecord) copy = cst_record_copy (live);
  g_autoptr (GError) error = NULL;

  g_assert_false (try_set (copy, name, value, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  if (!strstr (error->message, words))
    g_error ("%s=%s was refused with “%s”", name, value, error->message);
}

static guint
count_changes (const CstRecord *a, const CstRecord *b)
{
  guint count = 0;

  for (gsize i = 0; i < sizeof (CstLive); i++)
    count += a->bytes[i] != b->bytes[i];
  return count;
}

static void
test_real_values (void)
{
  static const struct {
    const char *name;
    gint64 values[2];
  } expected[] = {
    { "year", { 1271, 1285 } },
    { "season", { 2, 1 } },
    { "turn", { 15, 70 } },
    { "lord.1.gold", { 2953600, 10005029 } },
    { "lord.1.iron", { 5376, 30796 } },
    { "lord.2.crossbows", { 6, 0 } },
    { "lord.2.maces", { 40, 2 } },
    { "lord.2.swords", { 40, 0 } },
    { "lord.2.pikes", { 43, 3 } },
    { "lord.2.bows", { 17, 17 } },
    { "lord.2.armour", { 10, 0 } },
    { "lord.2.feud", { 0, 1 } },
    { "county.4.population", { 552, 2167 } },
    { "county.4.happiness", { 58, 100 } },
    { "county.4.health", { 82, 90 } },
    { "county.4.tax", { 0, 7 } },
    { "county.4.castle", { 3, 5 } },
    { "army.7.crossbows", { 94, 0 } },
    { "army.7.archers", { 103, 285 } },
    { "army.8.men", { 1238, 150 } },
    { "army.11.mercenaries", { 100, 0 } },
  };
  static const char *const names[] = { "england.sav", "bullseye.sav" };

  for (guint save = 0; save < G_N_ELEMENTS (names) && test_need_game (); save++) {
    g_autoptr (CstRecord) live = read_save (names[save]);
    gint64 totals[3] = { 0 };

    for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
      g_assert_cmpint (get (live, expected[i].name), ==, expected[i].values[save]);
    CST_FOR_COUNTIES (id, &live->live) {
      totals[0] += cst_live_get_county (live, id).population;
      totals[1] += cst_live_get_county (live, id).grain;
      totals[2] += cst_live_get_county (live, id).cattle;
    }
    g_assert_cmpint (totals[0], ==, save ? 11995 : 15067);
    g_assert_cmpint (totals[1], ==, save ? 17616 : 4215);
    g_assert_cmpint (totals[2], ==, save ? 21 : 2224);
    g_assert_true (
      cst_point_equal (cst_live_castle_point (&live->live, 4), save ? AT (21, 45) : AT (54, 25)));
    g_assert_cmpuint (cst_live_garrison (&live->live, 4), ==, 7);
    g_assert_cmpuint (raise_near (live, 1, 1, 10), ==, save ? 10 : 12);
  }
}

static void
test_a_value_changes_only_its_own_bytes (void)
{
  g_autoptr (CstRecord) before = make_game ();
  g_autoptr (CstRecord) live = make_game ();

  set (live, "lord.2.gold", "1001");
  set (live, "county.4.tax", "12");
  set (live, "exploration", "on");
  g_assert_cmpuint (count_changes (before, live), ==, 3);

  assert_not_set (live, "county.4.tax", "51", "from 0 to 50");
  assert_not_set (live, "turn_limit", "45", "30, 60");
  assert_not_set (live, "turn", "2", "cannot be set");
  assert_not_set (live, "lord.2.name", "Harold Godwinson", "15");
}

static void
test_county (void)
{
  g_autoptr (CstRecord) live = make_game ();
  const guint8 *county = live->live.counties[4];
  const CstLiveCell *town = &live->live.cells[cst_field_get_cell (county + CST_COUNTY_TOWN)];
  const CstLiveCell *third =
    &live->live.cells[cst_field_get_cell (county + CST_COUNTY_VILLAGE (2))];

  set (live, "county.4.population", "1401");
  g_assert_cmpint (town->frame, ==, 55);
  g_assert_cmpint (third->frame, ==, 59);
  set (live, "county.4.population", "801");
  g_assert_cmpint (town->frame, ==, 51);
  g_assert_false (third->flags & CST_MAP_VILLAGE);

  set (live, "county.4.cattle", "0");
  g_assert_cmpint (live->live.cells[cst_live_field_cell (&live->live, 4, 0)].state, ==, 19);
  set (live, "county.4.castle", "royal");
  g_assert_cmpint (live->live.cells[cst_field_get_cell (county + CST_COUNTY_CASTLE)].frame, ==, 96);
  set (live, "county.4.castle", "none");
}

static void
test_neutral_county_stops_work (void)
{
  g_autoptr (CstRecord) live = make_game ();

  set (live, "county.4.owner", "1");
  g_assert_true (live->live.counties[1][CST_COUNTY_BUILDS_CASTLE]);
  set (live, "county.1.owner", "0");
  g_assert_false (live->live.counties[1][CST_COUNTY_BUILDS_CASTLE]);
  assert_not_set (live, "county.4.owner", "0", "is the player");
}

static void
test_garrison_fates (void)
{
  g_autoptr (CstRecord) live = make_game ();
  CstPoint castle = cst_live_castle_point (&live->live, 2);
  guint garrison;

  set (live, "county.5.owner", "2");
  EDIT (live, "army:2 %d,%d", castle.x, castle.y);
  garrison = cst_live_garrison (&live->live, 2);
  assert_not_set (live, "county.2.owner", "1", "garrison");
  assert_not_set (live, "county.2.castle", "none", "needs a castle");

  EDIT (live, "owner-hand-over:1 %d,%d", castle.x, castle.y);
  assert_invariants (live);
  g_assert_cmpint (live->live.units[garrison][CST_UNIT_OWNER], ==, 1);
  EDIT (live, "owner-disband:3 %d,%d", castle.x, castle.y);
  assert_invariants (live);
  g_assert_false (cst_live_has_unit (&live->live, garrison));
}

static void
test_armies (void)
{
  g_autoptr (CstRecord) live = make_game ();
  guint first = raise_near (live, 2, 2, 120), second = raise_near (live, 2, 2, 90);
  CstPoint camp = cst_live_unit_point (&live->live, first);
  CstPoint castle = cst_point_add (cst_live_castle_point (&live->live, 2), AT (1, 1));

  g_assert_false (cst_live_garrison_army (live, first, 1, NULL));
  g_assert_false (cst_live_move_unit (live, second, camp, NULL));
  g_assert_true (cst_live_domain.move (live, camp, cst_point_subtract (castle, camp), NULL));
  g_assert_cmpuint (cst_live_garrison (&live->live, 2), ==, first);

  /* A keep holds 200. */
  g_assert_false (cst_live_garrison_army (live, second, 2, NULL));
  g_assert_true (cst_live_set_troops (live, second, CST_TROOP_ARCHERS, 80, NULL));
  g_assert_true (cst_live_garrison_army (live, second, 2, NULL));
  g_assert_cmpint (cst_live_unit_men (&live->live, first), ==, 200);
  assert_invariants (live);

  g_assert_true (cst_live_domain.move (live, castle, cst_point_subtract (camp, castle), NULL));
  assert_invariants (live);
  EDIT (live, "erase %d,%d", camp.x, camp.y);
  g_assert_cmpuint (cst_live_get_realm (live, 2).n_armies, ==, 0);
  g_assert_false (cst_live_remove_army (live, 1, NULL));
}

static void
test_lords (void)
{
  g_autoptr (CstRecord) live = make_game ();
  const guint8 *view = live->live.realms[4] + CST_REALM_VIEW (1);

  g_assert_cmpuint (cst_live_add_lord (live, 6, NULL), ==, 4);
  set (live, "lord.4.feud", "1");
  g_assert_cmpmem (view, 5, ((guint8[]){ -30, 0, 0, 3, 1 }), 5);
  set (live, "lord.1.ally", "4");
  g_assert_cmpmem (view, 5, ((guint8[]){ 0, 1, 0, 0, 0 }), 5);
  g_assert_cmpint (get (live, "lord.4.feud"), ==, 0);
  set (live, "lord.2.ally", "4");
  g_assert_cmpint (get (live, "lord.1.ally"), ==, 0);
  set (live, "lord.2.colour", "blue");
  g_assert_cmpint (get (live, "lord.1.colour"), ==, 1);

  set (live, "lord.2.feud", "3");
  g_assert_true (cst_live_remove_lord (live, 4, NULL));
  set (live, "county.3.owner", "1");
  g_assert_false (cst_live_has_lord (&live->live, 3));
  g_assert_cmpint (get (live, "lord.2.feud") + get (live, "lord.2.ally"), ==, 0);
  g_assert_false (cst_live_remove_lord (live, 1, NULL));
  g_assert_false (cst_live_remove_lord (live, 2, NULL));

  set (live, "county.2.owner", "0");
  g_assert_cmpuint (test_count_problems (&cst_live_domain, live, "no-rival"), ==, 1);
}

static void
test_terrain (void)
{
  g_autoptr (CstRecord) live = make_game ();
  CstPoint camp = cst_live_unit_point (&live->live, raise_near (live, 2, 2, 10));
  const guint8 *county = live->live.counties[2];
  int last = cst_live_field_cell (&live->live, 2, county[CST_COUNTY_N_FIELDS] - 1);
  CstPoint first = cst_map_point (cst_live_field_cell (&live->live, 2, 0));

  live->live.counties[2][CST_COUNTY_RECLAIMED (county[CST_COUNTY_N_FIELDS] - 1)] = 77;
  EDIT (live, "road %d,%d", first.x, first.y);
  assert_invariants (live);
  g_assert_cmpint (cst_live_field_cell (&live->live, 2, county[CST_COUNTY_N_FIELDS] - 1), ==, last);
  g_assert_cmpint (county[CST_COUNTY_RECLAIMED (county[CST_COUNTY_N_FIELDS] - 1)], ==, 77);

  EDIT (live, "rect field 0,0 63,63");
  assert_invariants (live);
  g_assert_cmpint (county[CST_COUNTY_N_FIELDS], ==, CST_MAX_FIELDS);
  EDIT (live, "rect sea 0,0 63,63");
  assert_invariants (live);
  g_assert_cmpint (county[CST_COUNTY_N_FIELDS], ==, 1);
  g_assert_true (cst_live_is_passable (&live->live, camp));
}

static void
test_mid_battle (void)
{
  g_autoptr (CstRecord) live = make_game ();
  g_autoptr (CstRecord) other = make_game ();
  guint army = raise_near (live, 2, 2, 10);

  cst_live_set_word (&live->live, CST_GAME_IN_BATTLE, 2);
  assert_not_set (live, "lord.1.gold", "5", "battle");
  assert_not_set (live, "lord.1.name", "Harold", "battle");
  assert_refused (live, "road 30,30", "battle");
  assert_refused (live, "frame=3 30,30", "battle");
  g_assert_false (cst_live_remove_army (live, army, NULL));
  g_assert_false (cst_live_add_lord (live, 6, NULL));
  g_assert_false (cst_domain_adopt (&cst_live_domain, live, other, NULL));
}

/* It has none of the tables, and must not wipe them. */
static void
test_first_release_json (void)
{
  static const char *const tables[] = { "players", "realms", "counties", "units",
                                        "bands",   "fields", "game" };
  g_autoptr (CstRecord) live = make_game ();
  g_autoptr (CstRecord) given = make_game ();
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  g_autoptr (CstRecord) source = NULL;

  set (given, "county.4.owner", "2");
  json_node_take_object (root, cst_record_to_json (given));
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    json_object_remove_member (json_node_get_object (root), tables[i]);
  g_assert_cmpuint (
    json_array_get_length (json_object_get_array_member (json_node_get_object (root), "owner")), ==,
    1);

  source = cst_record_from_json (&(CstJson){ root }, NULL);
  g_assert_true (cst_domain_adopt (&cst_live_domain, live, source, NULL));
  g_assert_true (cst_record_equal (live, given));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/save-edits/real-values", test_real_values);
  g_test_add_func ("/save-edits/only-its-own-bytes", test_a_value_changes_only_its_own_bytes);
  g_test_add_func ("/save-edits/county", test_county);
  g_test_add_func ("/save-edits/neutral-county-stops-work", test_neutral_county_stops_work);
  g_test_add_func ("/save-edits/garrison-fates", test_garrison_fates);
  g_test_add_func ("/save-edits/armies", test_armies);
  g_test_add_func ("/save-edits/lords", test_lords);
  g_test_add_func ("/save-edits/terrain", test_terrain);
  g_test_add_func ("/save-edits/mid-battle", test_mid_battle);
  g_test_add_func ("/save-edits/first-release-json", test_first_release_json);
  return g_test_run ();
}
