/* Each rule fires, alone, on a sound field that is broken in just that way, and its fix mends it.
 */
#include "edit/property.h"
#include "skirmish/fields.h"

typedef struct {
  const char *rule;
  const char
    *steps; /* strokes, and "NAME:=VALUE" for a property's bare bytes, between semicolons */
  CstFieldSource source;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "bridge-edge", "rect terrain=0x10 0,37 3,41;rect terrain=0x12 0,38 3,40" },
  { "bridge-edge", "rect terrain=0x10 60,74 63,78;rect terrain=0x12 60,75 63,77" },
  { "bridge-shape", "rect terrain=0x10 60,37 62,41;rect terrain=0x12 60,38 62,40" },
  { "bridge-shape", "rect terrain=0x12 60,38 63,41" },
  { "bridge-shape", "rect terrain=0x10 20,41 23,41;bridge 61,39", CST_FIELD_CAMPAIGN },
  { "bridge-blocked", "bridge 61,39;rect rocks 58,43 66,43" },
  { "bridge-blocked", "bridge 61,39;rect terrain=9 58,42 66,44" },
  { "forest-thin", "forest 5,5 15,5" },
  { "forest-thin", "rect water 4,4 6,6;forest 5,5" },
  { "barrier-leak", "stakes 5,5;stakes 6,6" },
  { "barrier-leak", "rocks 8,5;rocks 7,6;rocks 6,7;rocks 5,8" },
  { "marker-extra", "terrain=4 10,10" },
  { "marker-extra", "terrain=4 10,3 10,4", CST_FIELD_CAMPAIGN },
  { "marker-missing", "terrain=0 40,60" },
  { "marker-missing", "rect terrain=0 44,60 49,61", CST_FIELD_CAMPAIGN },
  { "waypoints-missing", "rect terrain=0 30,66 37,70", CST_FIELD_CAMPAIGN },
  { "way-missing", "erase 21,39" },
  { "way-missing", "rect forest 0,28 79,31" },
  { "way-missing", "rect stakes 20,10 60,30", CST_FIELD_CAMPAIGN },
  { "way-long", "stakes 0,34 76,34;stakes 3,30 79,30" },
  { "start-cut-off", "rect water 44,59 46,61" },
  { "start-cut-off", "rect stakes 44,59 46,61" },
  { "start-cut-off", "attacker 50,44;rect rocks 0,48 79,79;bridge 70,39" },
  { "text-unended", "name:=Thirteen long" },
  { "army-empty", "defender.peasants:=0;defender.swords:=0;defender.archers:=0" },
  { "army-overflow", "attacker.peasants:=19661" },
  { "engines-idle", "defender.oil:=1" },
  { "figures-excess", "attacker.maces:=1;attacker.pikes:=1;defender.maces:=1;defender.pikes:=1" },
  { "groups-excess", "attacker.knights:=280;attacker.peasants:=1;attacker.swords:=1;attacker.archers:=1;"
                     "attacker.maces:=1;attacker.pikes:=1" },
};
/* clang-format on */

static void
take_step (CstRecord *record, const char *step)
{
  g_auto (GStrv) parts = g_strsplit (step, ":=", 2);
  CstPropertyRef ref;

  if (!parts[1]) {
    paint (record, "%s", step);
    return;
  }

  g_assert_true (cst_property_find (&ref, record, parts[0], NULL));
  if (ref.row->type == CST_PROPERTY_TEXT)
    g_assert_true (cst_property_write_text (record, ref, parts[1], NULL));
  else
    cst_property_write (record, ref, g_ascii_strtoll (parts[1], NULL, 10));
}

static void
test_case (gconstpointer data)
{
  const Case *broken = data;
  g_autoptr (CstRecord) record = new_river (broken->source);
  g_auto (GStrv) steps = g_strsplit (broken->steps, ";", -1);

  for (char **step = steps; *step; step++)
    take_step (record, *step);
  assert_problems (record, broken->rule);

  cst_problems_fix (&cst_field_domain, record, CST_SEVERITY_WARNING,
                    (const char *[]){ broken->rule, NULL });
  assert_problems (record, "");
}

static void
test_every_rule_is_covered (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "docs", "reference", NULL);
  g_autoptr (GBytes) page = test_read (folder, "field-problems.md");
  g_autofree char *text = g_strndup (g_bytes_get_data (page, NULL), g_bytes_get_size (page));

  for (const CstRule *rule = cst_field_domain.rules; rule->id; rule++) {
    g_autofree char *row =
      g_strdup_printf ("| `%s` | %s |", rule->id, cst_severity_name (rule->severity));
    gboolean has_case = FALSE;

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
      has_case |= g_str_equal (cases[i].rule, rule->id);
    if (!has_case || !strstr (text, row))
      g_error ("%s needs a case, and a row in the reference", rule->id);
  }
}

static void
test_scattered_rocks_are_no_barrier (void)
{
  g_autoptr (CstRecord) record = new_field (CST_FIELD_CUSTOM);

  paint (record, "rocks 5,5");
  paint (record, "rocks 6,6");
  assert_problems (record, "");
}

static void
test_fix_all (gconstpointer source)
{
  static const guint8 bytes[] = {
    0x02, 0x04, 0x09, 0x0A, 0x0F, 0x10, 0x12, 0x14, 0x15, 0x20, 0x50
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (int round = 0; round < (g_test_slow () ? 500 : 15); round++) {
    g_autoptr (CstRecord) record = new_field (GPOINTER_TO_INT (source));
    g_autoptr (GPtrArray) left = NULL;

    for (int stroke = 0; stroke < 14; stroke++) {
      int byte = bytes[g_rand_int_range (rand, 0, G_N_ELEMENTS (bytes))], points[4];

      for (guint i = 0; i < G_N_ELEMENTS (points); i++)
        points[i] = g_rand_int_range (rand, 0, 80);
      paint (record, "%sterrain=%d %d,%d %d,%d", stroke % 4 ? "" : "ellipse ", byte, points[0],
             points[1], points[2], points[3]);
    }
    cst_problems_fix (&cst_field_domain, record, CST_SEVERITY_WARNING, NULL);
    left = cst_problems_find (&cst_field_domain, record);
    if (cst_problems_count (left, CST_SEVERITY_ERROR) > 0)
      g_error ("Round %d leaves %s", round, dup_broken_rules (record));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/field/rules/%u-%s", i, cases[i].rule);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/field/rules/every-rule-is-covered", test_every_rule_is_covered);
  g_test_add_func ("/field/rules/scattered-rocks", test_scattered_rocks_are_no_barrier);
  add_for_both ("/field/rules/fix-all", test_fix_all);
  return g_test_run ();
}
