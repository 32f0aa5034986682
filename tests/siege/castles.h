/* Castles for the tests of how a siege plays. */
#pragma once

#include "format/error.h"
#include "siege/domain.h"
#include "siege/generate/templates.h"
#include "siege/markers/deploy.h"
#include "support.h"

#define POINT(x, y) ((CstPoint){ x, y })
#define assert_point(at, x_, y_)                                                                   \
  g_assert_cmpint (cst_castle_index (at), ==, cst_castle_index (POINT (x_, y_)))

/* Applies strokes that are parted by semicolons. */
static inline void
paint_all (const CstDomain *domain, CstRecord *record, const char *strokes)
{
  g_auto (GStrv) parts = g_strsplit (strokes, ";", -1);

  for (char **part = parts; *part; part++)
    test_paint (domain, record, "%s", g_strstrip (*part));
}

static inline CstRecord *
new_design (const char *name, const char *strokes)
{
  CstRecord *design = test_record (name);

  cst_castle_domain.clear (design);
  paint_all (&cst_castle_domain, design, strokes);
  return design;
}

/* A ring from 22,18 to 56,50 with a gate at 37,50, a keep, a house and all its markers. */
static inline CstRecord *
new_sound_castle (const char *name)
{
  CstRecord *design =
    new_design (name, "rect wall 22,18 56,50; gate 37,50; keep 36,26; house 27,24; stairs 25,35");

  cst_markers_deploy (design);
  return design;
}

static inline void
read_into (CstRecord *record, const char *file, gsize offset)
{
  g_autoptr (GBytes) bytes = test_read_game (file);

  memcpy (record->bytes, (const guint8 *) g_bytes_get_data (bytes, NULL) + offset,
          cst_layout_of (record->id.kind)->planes_size);
}

/* These need the game. */
static inline CstRecord *
new_real_palisade (void)
{
  enum {
    FIRST_CASTLE = 168
  };
  CstRecord *design = test_record ("castle:0");

  read_into (design, "Stnfield.pl8", FIRST_CASTLE);
  return design;
}

static inline CstRecord *
new_real_battle (void)
{
  CstRecord *battle = test_record ("battle");

  read_into (battle, "bullseye.sav", CST_SAVE_BATTLE_CELLS);
  battle->save = test_read_game ("bullseye.sav");
  return battle;
}

/* A new string with the value of the inspector's first line of that label, or NULL. */
static inline char *
dup_fact (const CstDomain *domain, const CstRecord *record, CstPoint at, const char *label)
{
  g_autoptr (GArray) facts = cst_domain_describe (domain, record, at);

  for (guint i = 0; i < facts->len; i++)
    if (g_str_equal (g_array_index (facts, CstFact, i).label, label))
      return g_strdup (g_array_index (facts, CstFact, i).value);

  return NULL;
}

static inline void
assert_fact (const CstDomain *domain, const CstRecord *record, CstPoint at, const char *label,
             const char *expected)
{
  g_autofree char *value = dup_fact (domain, record, at, label);

  g_assert_cmpstr (value, ==, expected);
}

static inline void
assert_refused (const CstDomain *domain, CstRecord *record, const char *stroke, int code)
{
  g_autoptr (CstRecord) before = cst_record_copy (record);
  g_autoptr (GError) error = NULL;

  g_assert_false (test_try_paint (domain, record, stroke, &error));
  g_assert_error (error, CST_ERROR, code);
  g_assert_true (cst_record_equal (record, before));
}
