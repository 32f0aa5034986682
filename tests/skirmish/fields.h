/* Field battles for tests, in either way of writing them. */
#pragma once

#include "skirmish/kinds.h"
#include "skirmish/model/plan.h"
#include "support.h"

#define paint(record, ...) test_paint (&cst_field_domain, record, __VA_ARGS__)
#define RIVER "rect water 0,38 79,41"

/* Bare grass, with the defender at (40, 20) and the attacker at (40, 60). */
static inline CstRecord *
new_field (CstFieldSource source)
{
  CstRecord *record = test_record ("field:0");

  record->field.source = source;
  cst_field_domain.clear (record);
  return record;
}

static inline CstRecord *
new_river (CstFieldSource source)
{
  CstRecord *record = new_field (source);

  paint (record, RIVER);
  paint (record, "bridge 21,30 21,50");
  return record;
}

static inline guint8
byte_at (const CstRecord *record, int x, int y)
{
  return record->field.terrain[y * CST_CASTLE_SIDE + x];
}

static inline void
assert_home (const CstRecord *record, CstParty party, int x, int y)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);

  g_assert_cmpint (plan->homes[party].x, ==, x);
  g_assert_cmpint (plan->homes[party].y, ==, y);
}

/* A new string of the rules that find a problem, each once, with spaces between. */
static inline char *
dup_broken_rules (const CstRecord *record)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (&cst_field_domain, record);
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++) {
    const char *id = ((const CstProblem *) problems->pdata[i])->rule->id;

    if (!strstr (ids->str, id))
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "", id);
  }
  return g_string_free (ids, FALSE);
}

#define assert_problems(record, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = dup_broken_rules (record);                                            \
                                                                                                   \
    g_assert_cmpstr (found, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

/* Adds a test that is given each CstFieldSource whose bytes are written differently. */
static inline void
add_for_both (const char *path, GTestDataFunc test)
{
  g_autofree char *custom = g_strconcat (path, "/custom", NULL);
  g_autofree char *built_in = g_strconcat (path, "/built-in", NULL);

  g_test_add_data_func (custom, GINT_TO_POINTER (CST_FIELD_CUSTOM), test);
  g_test_add_data_func (built_in, GINT_TO_POINTER (CST_FIELD_CAMPAIGN), test);
}
