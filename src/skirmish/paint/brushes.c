#include "skirmish/paint/brushes.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "skirmish/paint/bridges.h"

/* The first pictures of rocks and of bushes are those that the game itself scatters. */
#define N_SCATTERED 8

static guint8
byte_for (const CstField *field, CstGround ground, int cell)
{
  gboolean names_picture = field->source != CST_FIELD_CUSTOM &&
                           (ground == CST_GROUND_ROCKS || ground == CST_GROUND_BUSHES);

  return cst_grounds[ground].byte +
         (names_picture ? cst_point_hash (cst_castle_point (cell), 0) % N_SCATTERED : 0);
}

void
cst_field_paint_ground (CstField *field, const CstMask *cells, CstGround ground)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  CstMask changing = *cells;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    changing.cells[cell] &= !plan->cells[cell].deck && plan->cells[cell].ground != ground;

  cst_field_markers_make_way (field, &changing);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (changing.cells[cell])
      field->terrain[cell] = byte_for (field, ground, cell);
}

void
cst_field_erase (CstField *field, const CstMask *cells)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (field);

  for (guint i = 0; field->source == CST_FIELD_CUSTOM && i < markers->count; i++)
    if (cst_mask_get (cells, markers->items[i].at))
      cst_field_marker_lift (field, &markers->items[i]);
  for (CstParty party = 0; field->source != CST_FIELD_CUSTOM && party < CST_N_PARTIES; party++)
    if (cst_mask_get (cells, markers->homes[party]))
      cst_field_army_remove (field, party);

  cst_field_paint_ground (field, cells, CST_GROUND_GRASS);
  cst_field_bridges_remove (field, cells);
}

static gboolean
apply_ground (CstRecord *record, const CstStroke *stroke, GError **error)
{
  CstGround ground = stroke->paint.brush->detail;
  CstMask covered;

  cst_stroke_cover_images (stroke, record, &covered);
  if (ground == CST_GROUND_GRASS)
    cst_field_bridges_remove (&record->field, &covered);
  cst_field_paint_ground (&record->field, &covered, ground);
  return TRUE;
}

static gboolean
apply_eraser (CstRecord *record, const CstStroke *stroke, GError **error)
{
  CstMask covered;

  cst_stroke_cover_images (stroke, record, &covered);
  cst_field_erase (&record->field, &covered);
  return TRUE;
}

static gboolean
is_selected (const CstStroke *stroke, CstPoint at)
{
  return !stroke->selection || cst_mask_get (stroke->selection, at);
}

/* The images that a quarter turn would lay from east to west are left out. */
static gboolean
bridge_with_images (CstField *field, const CstStroke *stroke, CstPoint at, GError **error)
{
  CstTurn turns[CST_MAX_IMAGES];
  guint n_images = cst_symmetry_turns (stroke->symmetry, FALSE, turns);
  CstRect row = { at.x - 1, at.y, CST_BRIDGE_WIDTH, 1 };

  if (!cst_field_bridge_water (field, at, row.x, error))
    return FALSE;

  for (guint i = 1; i < n_images; i++) {
    g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
    CstPoint image = cst_turn_point (turns[i], CST_CASTLE_SIDE, at);

    if (!(turns[i] & CST_TURN_TRANSPOSE) && is_selected (stroke, image) &&
        cst_field_cell_look (cst_field_cell (plan, image)) == CST_GROUND_WATER)
      cst_field_bridge_water (field, image, cst_turn_rect (turns[i], CST_CASTLE_SIDE, row).x, NULL);
  }
  return TRUE;
}

/* Each stretch of water that the stroke crosses gets a bridge at the middle of the crossing. */
static gboolean
apply_bridge (CstRecord *record, const CstStroke *stroke, GError **error)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  g_autoptr (GArray) trace =
    cst_stroke_trace (&(CstStroke){ .points = stroke->points, .n_points = stroke->n_points });
  const CstPoint *path = (const CstPoint *) trace->data;
  gboolean is_built = FALSE;

  for (guint first = 0, end = 0; first < trace->len; first = ++end) {
    CstRect crossing;

    while (end < trace->len && cst_field_is_river (plan, path[end]) &&
           is_selected (stroke, path[end]))
      end++;
    if (end == first)
      continue;

    crossing = cst_rect_between (path[MAX (first, 1) - 1], path[MIN (end, trace->len - 1)]);
    if (first > 0 && end < trace->len && crossing.width > 2 * crossing.height)
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("The game’s bridges run only from north to south"));
    if (!bridge_with_images (&record->field, stroke, path[(first + end) / 2], error))
      return FALSE;
    is_built = TRUE;
  }
  return is_built ||
         cst_fail (error, CST_ERROR_REFUSED, _ ("Drag across water, from north to south"));
}

gboolean
cst_field_check_home (const CstField *field, CstParty party, CstPoint at, GError **error)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);

  if (!cst_field_is_inside (at))
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("Men cannot stand at the very edge of the battlefield"));
  if (cst_field_cell (plan, at)->is_blocked || cst_field_cell (plan, at)->deck)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("An army must start on open ground"));
  if (cst_point_equal (at, plan->homes[!party]))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("The other army starts here"));
  return TRUE;
}

/* Under a symmetry that exchanges north and south, the enemy takes the opposite place. */
static gboolean
apply_army (CstRecord *record, const CstStroke *stroke, GError **error)
{
  CstParty party = stroke->paint.brush->detail;
  CstPoint at = stroke->points[stroke->n_points - 1];
  CstPoint opposite =
    cst_turn_point (stroke->symmetry == CST_SYMMETRY_TOP_BOTTOM ? CST_TURN_FLIP_Y : CST_TURN_HALF,
                    CST_CASTLE_SIDE, at);
  CstField *field = &record->field;

  if (!is_selected (stroke, at))
    return TRUE;
  if (stroke->symmetry >= CST_SYMMETRY_TOP_BOTTOM && is_selected (stroke, opposite)) {
    cst_field_army_remove (field, party);
    if (!cst_field_check_home (field, !party, opposite, error))
      return FALSE;
    cst_field_army_place (field, !party, opposite);
  }
  if (!cst_field_check_home (field, party, at, error))
    return FALSE;

  cst_field_army_place (field, party, at);
  return TRUE;
}

/* clang-format off */
#define GROUND(style, ground) N_("Ground"), CST_BRUSH_##style, apply_ground, CST_GROUND_##ground
#define ARMY(party) N_("Armies"), CST_BRUSH_OBJECT, apply_army, party, .footprint = { 1, 1 }

/* In the order of CstGround, and then of CstParty. */
const CstBrush cst_field_brushes[] = {
  { "grass", N_("Grass"),
    N_("Clears these cells, and the whole of any bridge in them"), GROUND (AREA, GRASS) },
  { "forest", N_("Forest"),
    N_("Stops men and arrows; it needs to be two cells thick"), GROUND (AREA, FOREST) },
  { "water", N_("Water"),
    N_("Stops men, but not arrows"), GROUND (AREA, WATER) },
  { "scrub", N_("Scrub"),
    N_("Men can pass through it, and it can be set alight"), GROUND (AREA, SCRUB) },
  { "stakes", N_("Stakes"),
    N_("A fence that stops men, but not arrows"), GROUND (PATH, STAKES) },
  { "rocks", N_("Rocks"),
    N_("They stop men, but not arrows"), GROUND (AREA, ROCKS) },
  { "bushes", N_("Bushes"),
    N_("They stop men, but not arrows"), GROUND (AREA, BUSHES) },
  { "bridge", N_("Bridge"),
    N_("Drag across a river from north to south; the bridge finds the banks"),
    N_("Ground"), CST_BRUSH_PATH, apply_bridge, CST_GROUND_BRIDGE },
  { "attacker", N_("Attacker"),
    N_("Moves the attacking army, whose groups take these twelve starts"),
    ARMY (CST_PARTY_ATTACKER) },
  { "defender", N_("Defender"),
    N_("Moves the defending army, whose groups take these twelve starts"),
    ARMY (CST_PARTY_DEFENDER) },
  { "erase", N_("Eraser"),
    N_("Removes bridges and armies, and leaves grass"), NULL, CST_BRUSH_AREA, apply_eraser },
  { 0 },
};
/* clang-format on */

const CstBrush *
cst_field_brush_for_ground (CstGround ground)
{
  return &cst_field_brushes[ground];
}

const CstBrush *
cst_field_brush_for_party (CstParty party)
{
  return &cst_field_brushes[CST_N_GROUNDS + party];
}
