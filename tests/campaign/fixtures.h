/* Maps to start from and claims to make about them, for the tests of map editing. */
#pragma once

#include "campaign/domain.h"
#include "campaign/paint/counties.h"
#include "campaign/paint/pictures.h"
#include "format/error.h"
#include "support.h"

#define PAINT(record, ...) test_paint (&cst_map_domain, record, __VA_ARGS__)
#define AT(x, y) ((CstPoint){ x, y })
#define CELL(x, y) cst_map_index (AT (x, y))

#define assert_thing(record, x, y, thing)                                                          \
  g_assert_cmpint (cst_map_thing (&(record)->map, AT (x, y)), ==, CST_THING_##thing)
#define assert_county(record, x, y, id) g_assert_cmpint ((record)->map.county[CELL (x, y)], ==, id)

/* County 1 from 10,10 to 19,29 and county 2 from 20,10 to 29,29, all grass, in open sea. */
static inline CstRecord *
make_island (void)
{
  CstRecord *record = test_record ("map:24");

  PAINT (record, "rect county:1 10,10 19,29");
  PAINT (record, "rect county:2 20,10 29,29");
  return record;
}

/* Needs the game. */
static inline CstRecord *
read_retail_map (guint slot)
{
  g_autoptr (GBytes) file = test_read_game ("L2_maps.dat");
  CstRecord *record = cst_record_new ((CstRecordId){ CST_KIND_MAP, slot });

  memcpy (record->bytes,
          g_bytes_get_region (file, CST_MAP_RECORD_SIZE, slot * CST_MAP_RECORD_SIZE, 1),
          CST_MAP_RECORD_SIZE);
  return record;
}

static inline CstMask
make_mask (CstRect rect)
{
  CstMask mask;

  cst_mask_init (&mask, CST_MAP_GRID);
  cst_mask_add_rect (&mask, rect);
  return mask;
}

/* Applies a map brush, named as on the command line, with the other settings of @stroke. */
static inline gboolean
try_stroke (CstRecord *record, const char *brush, CstPoint from, CstPoint to, CstStroke stroke)
{
  CstPoint points[] = { from, to };

  stroke.domain = &cst_map_domain;
  stroke.points = points;
  stroke.n_points = cst_point_equal (from, to) ? 1 : 2;
  g_assert_true (cst_paint_parse (&stroke.paint, &cst_map_domain, CST_KIND_MAP, brush, NULL));
  return cst_stroke_apply (&stroke, record, NULL);
}

/* The stroke must be refused with a reason that has @words in it, and change nothing. */
static inline void
assert_refused (CstRecord *record, const char *command, const char *words)
{
  const CstDomain *domain = record->id.kind == CST_KIND_MAP ? &cst_map_domain : &cst_live_domain;
  g_autoptr (CstRecord) before = cst_record_copy (record);
  g_autoptr (GError) error = NULL;

  g_assert_false (test_try_paint (domain, record, command, &error));
  g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
  if (!strstr (error->message, words))
    g_error ("“%s” was refused with “%s”", command, error->message);
  g_assert_true (cst_record_equal (record, before));
}

static inline void
assert_fact (const CstDomain *domain, const CstRecord *record, CstPoint at, const char *label,
             const char *value)
{
  g_autoptr (GArray) facts = cst_domain_describe (domain, record, at);
  const char *found = NULL;

  for (guint i = 0; i < facts->len; i++)
    if (g_str_equal (g_array_index (facts, CstFact, i).label, label))
      found = g_array_index (facts, CstFact, i).value;
  g_assert_cmpstr (found, ==, value);
}

static inline void
assert_name (const CstName *name, const char *expected)
{
  g_autofree char *text = cst_name_dup (name);

  g_assert_cmpstr (text, ==, expected);
}

/* None as grave as @least, that is. */
static inline void
assert_no_problem (const CstRecord *record, CstSeverity least)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (&cst_map_domain, record);
  const CstProblem *worst = problems->len > 0 ? g_ptr_array_index (problems, 0) : NULL;

  if (worst && worst->rule->severity >= least)
    g_error ("%s at %d,%d: %s", worst->rule->id, worst->at.x, worst->at.y, worst->message);
}

/* What no edit may ever spoil. */
static inline void
assert_sound (const CstRecord *record)
{
  const CstMap *map = &record->map;
  guint starts = 0;

  for (int cell = 0; cell < CST_MAP_CELLS; cell++) {
    CstPoint at = cst_map_point (cell);
    CstThing thing = cst_map_thing (map, at);
    CstMapObject object;

    if (!cst_map_picture_is_right (map, at))
      g_error ("The picture at %d,%d is wrong", at.x, at.y);
    if (cst_map_object_at (map, at, &object) && !cst_map_object_is_whole (map, &object))
      g_error ("The object at %d,%d is not whole", at.x, at.y);
    g_assert_true ((thing == CST_THING_SEA) == (map->county[cell] == CST_COUNTY_SEA));
    g_assert_true (thing <= CST_THING_GRASS || cst_is_county (map->county[cell]));
    g_assert_true (cst_thing_is_object (thing) || map->part[cell] == 0);

    if (map->marker[cell] && thing != CST_THING_TOWN) {
      g_assert_true (thing == CST_THING_CASTLE && map->part[cell] == 1);
      g_assert_false (starts >> map->marker[cell] & 1);
      starts |= 1u << map->marker[cell];
    }
  }
}
