/* Most overlays sort the cells into a few classes, each with a colour and a line of the legend. */
#include "siege/overlays.h"

#include <glib/gi18n-lib.h>

#include "siege/damage/figures.h"
#include "siege/markers/sketch.h"
#include "siege/model/slot.h"
#include "siege/model/survey.h"

#define RED 0xE01B24A0u
#define ORANGE 0xFF7800A0u
#define YELLOW 0xF6D32DA0u
#define GREEN 0x33D17AA0u
#define BLUE 0x3584E4A0u
#define PURPLE 0x9141ACA0u
#define BROWN 0x986A44A0u
#define GREY 0x9A9996A0u
#define FAINT(colour) (((colour) &0xFFFFFF00u) | 0x50u)

#define WAY_COLOUR 0xFFE14DFFu
#define FALL_COLOUR 0xF0B866FFu

/* The defenders' commander pours when enough enemies are this near. */
#define OIL_RANGE 6

typedef struct {
  CstColour colour;
  const char *label;
} Class;

/* @classes holds an index into @keys for each cell; a key without a colour leaves the cell be. */
static void
wash_classes (CstSketch *sketch, const guint8 *classes, const Class *keys, guint n_keys)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (keys[classes[cell]].colour)
      sketch->wash[cell] = keys[classes[cell]].colour;
  for (guint i = 0; i < n_keys; i++)
    if (keys[i].colour)
      cst_sketch_add_key (sketch, keys[i].colour, _ (keys[i].label));
}

static void
sketch_height (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  static const Class keys[] = {
    [CST_HEIGHT_STEP] = { BLUE, N_ ("Height 1: steps and gates") },
    [CST_HEIGHT_WALL] = { GREEN, N_ ("Height 2: walls") },
    [CST_HEIGHT_LADDER] = { YELLOW, N_ ("Height 3: tower stairs") },
    [CST_HEIGHT_TOWER] = { RED, N_ ("Height 4: towers") },
  };
  guint8 classes[CST_CASTLE_CELLS];
  CstBattlefield field;

  cst_battlefield_build (&field, record);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    classes[cell] = MIN (field.cells[cell].height, CST_HEIGHT_TOWER);
  wash_classes (sketch, classes, keys, G_N_ELEMENTS (keys));
}

static void
sketch_passability (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  enum {
    OPEN,
    GATE,
    CLOSED
  };
  static const Class keys[] = {
    [GATE] = { BLUE, N_ ("Defenders only") },
    [CLOSED] = { RED, N_ ("Impassable") },
  };
  guint8 classes[CST_CASTLE_CELLS];
  CstBattlefield field;

  cst_battlefield_build (&field, record);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    guint8 flags = field.cells[cell].flags;

    if (!cst_flags_are_passable (flags) || flags & CST_CELL_BLOCKED)
      classes[cell] = CLOSED;
    else
      classes[cell] = flags & CST_CELL_GATE ? GATE : OPEN;
  }
  wash_classes (sketch, classes, keys, G_N_ELEMENTS (keys));
}

static void
sketch_surfaces (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  static const CstColour colours[] = {
    [CST_SURFACE_NONE] = 0x000000A0u,
    [CST_SURFACE_FIELD] = FAINT (GREEN),
    [CST_SURFACE_MOAT] = BLUE,
    [CST_SURFACE_BANK] = 0x2AD5D5A0u,
    [CST_SURFACE_RAMPART] = RED,
    [CST_SURFACE_BAILEY] = YELLOW,
    [CST_SURFACE_KEEP] = PURPLE,
    [CST_SURFACE_HOUSE] = BROWN,
    [CST_SURFACE_GATE] = 0xFFFFFFA0u,
    [CST_SURFACE_RUBBLE] = GREY,
    [CST_SURFACE_BURNING] = ORANGE,
    [CST_SURFACE_DRAWBRIDGE] = 0xFF7AC6A0u,
    [CST_SURFACE_WOODLAND] = GREEN,
    [CST_SURFACE_WOODLAND_KINDLING] = FAINT (ORANGE),
    [CST_SURFACE_WOODLAND_BURNING] = FAINT (RED),
  };
  gboolean seen[G_N_ELEMENTS (colours)] = { FALSE };
  CstBattlefield field;

  cst_battlefield_build (&field, record);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    guint8 surface = field.cells[cell].surface;

    if (surface >= G_N_ELEMENTS (colours) || !colours[surface])
      surface = CST_SURFACE_NONE;
    sketch->wash[cell] = colours[surface];
    seen[surface] = TRUE;
  }
  for (guint surface = 0; surface < G_N_ELEMENTS (colours); surface++)
    if (seen[surface])
      cst_sketch_add_key (sketch, colours[surface], cst_surface_label (surface));
}

static void
sketch_attackers_reach (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  static const Class keys[] = {
    { 0 },
    { FAINT (YELLOW), N_ ("Attackers get here once gates fall and the moat is filled") },
    { FAINT (RED), N_ ("Attackers can walk here at once") },
  };
  g_autofree CstSurvey *survey = cst_survey_new (record);
  guint8 classes[CST_CASTLE_CELLS];

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    classes[cell] = (survey->assault.steps[cell] != CST_OUT_OF_REACH) +
                    (survey->walk.steps[cell] != CST_OUT_OF_REACH);
  wash_classes (sketch, classes, keys, G_N_ELEMENTS (keys));
}

static void
sketch_defenders_reach (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  enum {
    NEITHER,
    HELD,
    CUT_OFF
  };
  static const Class keys[] = {
    [HELD] = { FAINT (BLUE), N_ ("Defenders can get here") },
    [CUT_OFF] = { ORANGE, N_ ("Defenders have no way up") },
  };
  g_autofree CstSurvey *survey = cst_survey_new (record);
  guint8 classes[CST_CASTLE_CELLS] = { NEITHER };

  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    const CstBattleCell *cell = &survey->field.cells[i];

    if (survey->garrison.steps[i] != CST_OUT_OF_REACH)
      classes[i] = HELD;
    else if (cell->height >= CST_HEIGHT_WALL && cst_flags_are_passable (cell->flags))
      classes[i] = CUT_OFF;
  }
  wash_classes (sketch, classes, keys, G_N_ELEMENTS (keys));
}

static void
sketch_docks (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstSurvey *survey = cst_survey_new (record);
  CstMask walls, middles;

  cst_survey_find_docks (survey, &walls, &middles);
  cst_sketch_wash (sketch, &walls, PURPLE, _ ("A siege tower can dock here"));
  cst_sketch_wash (sketch, &middles, FAINT (PURPLE), _ ("Where that tower stands"));
}

static void
sketch_catapults (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  enum {
    NEITHER,
    POSITION,
    TARGET,
    BREACH
  };
  static const Class keys[] = {
    [POSITION] = { FAINT (YELLOW), N_ ("A catapult here has a wall in range") },
    [TARGET] = { ORANGE, N_ ("Catapults can bring this down") },
    [BREACH] = { RED, N_ ("Bringing this down counts as a breach") },
  };
  g_autofree CstSurvey *survey = cst_survey_new (record);
  guint8 classes[CST_CASTLE_CELLS] = { NEITHER };

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    if (survey->target_distance[cell] == 0)
      classes[cell] = cst_battlefield_count_beside (&survey->field, cell, CST_SURFACE_BAILEY) > 0
                        ? BREACH
                        : TARGET;
    else if (survey->target_distance[cell] <= CST_CATAPULT_RANGE &&
             cst_survey_is_afield (survey, cst_castle_point (cell)))
      classes[cell] = POSITION;
  }
  wash_classes (sketch, classes, keys, G_N_ELEMENTS (keys));
}

static void
sketch_oil (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstSurvey *survey = cst_survey_new (record);
  CstMask perches = { CST_CASTLE_SIZE }, below = { CST_CASTLE_SIZE };
  guint8 distances[CST_CASTLE_CELLS];

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    perches.cells[cell] = survey->field.cells[cell].height >= CST_HEIGHT_WALL &&
                          cst_survey_is_held (survey, cst_castle_point (cell));
  cst_castle_measure (&perches, distances);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    below.cells[cell] = distances[cell] <= OIL_RANGE && survey->ring.outside.cells[cell];

  cst_sketch_wash (sketch, &perches, ORANGE, _ ("Oil can be poured from here"));
  cst_sketch_wash (sketch, &below, FAINT (ORANGE), _ ("Attackers here are in range of it"));
}

/* Filling a moat is slow, so a dry way comes first however long it is. */
static GArray *
find_way (const CstSurvey *survey)
{
  CstReach dry;

  cst_reach_spread (&dry, &survey->field, &survey->camp, CST_PASS_ALL & ~CST_PASS_MOAT);
  return cst_reach_trace (cst_reach_has (&dry, survey->flag) ? &dry : &survey->assault,
                          &survey->field, survey->flag);
}

static void
sketch_way (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstSurvey *survey = cst_survey_new (record);
  g_autoptr (GArray) way = find_way (survey);
  g_autofree char *key = NULL;

  if (way->len == 0) {
    cst_sketch_add_key (sketch, GREY, _ ("Attackers have no way to the flag without a breach"));
    return;
  }

  for (guint i = way->len - 1; i > 0; i--)
    cst_sketch_add_line (sketch, g_array_index (way, CstPoint, i),
                         g_array_index (way, CstPoint, i - 1),
                         i == 1 ? CST_LINE_ARROW : CST_LINE_SOLID, WAY_COLOUR);
  key = g_strdup_printf (ngettext ("Shortest way to the flag: %u step",
                                   "Shortest way to the flag: %u steps", way->len - 1),
                         way->len - 1);
  cst_sketch_add_key (sketch, WAY_COLOUR, key);
}

static void
sketch_drawbridge (const CstRecord *design, const CstRecord *original, CstSketch *sketch)
{
  CstMask fall = { CST_CASTLE_SIZE };
  CstBattlefield field;

  if (!cst_slot_of (design->id)->lowers_drawbridge)
    return;

  cst_battlefield_build (&field, design);
  cst_mask_add_rect (&fall, cst_drawbridge_fall (&field));
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (fall.cells[cell])
      sketch->border[cell] = FALL_COLOUR;
  if (cst_mask_count (&fall) > 0)
    cst_sketch_wash (sketch, &fall, FAINT (FALL_COLOUR), _ ("Where the drawbridge falls"));
}

/* clang-format off */
#define FIELD_OVERLAYS \
  { "height", N_("Height"), FALSE, sketch_height }, \
  { "passability", N_("Passability"), FALSE, sketch_passability }, \
  { "surfaces", N_("Surfaces"), FALSE, sketch_surfaces }, \
  { "attackers-reach", N_("Attackers’ Reach"), FALSE, sketch_attackers_reach }, \
  { "defenders-reach", N_("Defenders’ Reach"), FALSE, sketch_defenders_reach }, \
  { "docks", N_("Siege Tower Docks"), FALSE, sketch_docks }, \
  { "catapults", N_("Catapult Range"), FALSE, sketch_catapults }, \
  { "oil", N_("Oil Range"), FALSE, sketch_oil }, \
  { "way", N_("Way to the Flag"), FALSE, sketch_way }, \
  { "changes", N_("Changes"), FALSE, cst_sketch_changes }
/* clang-format on */

const CstOverlay cst_castle_overlays[] = {
  { "markers", N_ ("Markers"), TRUE, cst_sketch_markers },
  { "drawbridge", N_ ("Drawbridge’s Fall"), TRUE, sketch_drawbridge },
  { "footprints", N_ ("Marker Footprints"), FALSE, cst_sketch_footprints },
  FIELD_OVERLAYS,
  { 0 },
};

const CstOverlay cst_siege_overlays[] = {
  FIELD_OVERLAYS,
  { 0 },
};

const CstOverlay cst_battle_overlays[] = {
  { "figures", N_ ("Figures"), TRUE, cst_sketch_figures },
  FIELD_OVERLAYS,
  { 0 },
};
