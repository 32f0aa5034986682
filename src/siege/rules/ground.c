/* The field around the castle, and its edges. */
#include <glib/gi18n-lib.h>

#include "siege/build/building.h"
#include "siege/rules/checks.h"

/* How near the edge the game's unchecked loops allow each thing to be. */
enum {
  LAST_GATE_ROW = 75,
  LAST_DRAWBRIDGE_COLUMN = 76,
  LAST_DRAWBRIDGE_ROW = 73,
  HOUSE_MARGIN = 5,
};

/* The open field is flooded from the first two, and attackers gather at the others. */
static const CstRect clearings[] = {
  { 0, 0, 1, 1 },
  { 0, CST_CASTLE_SIDE - 1, 1, 1 },
  { 5, 73, 3, 3 },
  { 73, 73, 3, 3 },
};

static gboolean
overruns (const CstBattlefield *field, int cell, CstPoint first_drawbridge)
{
  CstPoint at = cst_castle_point (cell);

  switch (field->kinds[cell]) {
  case CST_TILE_HOUSE:
    return MIN (at.x, at.y) < HOUSE_MARGIN || MAX (at.x, at.y) >= CST_CASTLE_SIDE - HOUSE_MARGIN;
  case CST_TILE_GATE:
    return at.y > LAST_GATE_ROW;
  case CST_TILE_DRAWBRIDGE:
    return at.y > LAST_GATE_ROW || (cst_point_equal (at, first_drawbridge) &&
                                    (at.x > LAST_DRAWBRIDGE_COLUMN || at.y > LAST_DRAWBRIDGE_ROW));
  default:
    return FALSE;
  }
}

static void
find_overruns (const CstBattlefield *field, CstMask *cells)
{
  CstPoint first_drawbridge = cst_battlefield_find (field, CST_CELL_DRAWBRIDGE);

  cst_mask_init (cells, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cells->cells[cell] =
      field->kinds[cell] != CST_TILE_GRASS && overruns (field, cell, first_drawbridge);
}

void
cst_castle_check_edge (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  CstRegion region;
  CstMask cells;

  find_overruns (&survey->field, &cells);
  for (int n = 0; n < CST_MAX_REPORTS && cst_region_take_next (&region, &cells); n++)
    cst_report_add (
      report, cst_castle_point (region.cells[0]), 0, "%s",
      survey->field.kinds[region.cells[0]] == CST_TILE_HOUSE
        ? _ ("This house is so near the edge that its fire could crash the game")
        : _ ("This gateway is so near the edge that opening it could crash the game"));
}

/* Takes the whole house or gateway, though only a part of it may be too near. */
void
cst_castle_fix_edge (CstRecord *design, const CstProblem *problem)
{
  CstMask cells, thing;
  CstBattlefield field;

  cst_battlefield_build (&field, design);
  find_overruns (&field, &cells);
  if (!cst_mask_get (&cells, problem->at))
    return;

  cst_masonry_select (design, CST_TILES (HOUSE) | CST_TILES_OPENING, &thing);
  cst_mask_keep_joined (&thing, problem->at);
  cst_build_clear (design, &thing);
}

static gboolean
is_blank (const CstBattlefield *field, int cell)
{
  return !cst_cell_is_on_ground_sheet (&field->cells[cell]) &&
         cst_frame_is_blank (field->material, field->cells[cell].frame);
}

void
cst_castle_check_blanks (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;
  guint count = 0;
  int first = 0;

  for (int cell = CST_CASTLE_CELLS - 1; cell >= 0; cell--) {
    if (is_blank (&survey->field, cell)) {
      count++;
      first = cell;
    }
  }
  if (count > 0)
    cst_report_add (report, cst_castle_point (first), 0,
                    ngettext ("The game has no picture for %u cell",
                              "The game has no picture for %u cells", count),
                    count);
}

void
cst_castle_fix_blanks (CstRecord *design, const CstProblem *problem)
{
  CstMaterial material = cst_record_id_material (design->id);

  for (guint8 *frame = design->castle.frame; frame < design->castle.frame + CST_CASTLE_CELLS;
       frame++) {
    CstTile tile = cst_tile_of (material, *frame);

    if (cst_frame_is_blank (material, *frame))
      *frame = tile.height == CST_HEIGHT_GROUND ? CST_FRAME_GRASS
                                                : cst_tile_plain_frame (material, tile.kind);
  }
}

static CstPoint
find_obstacle (const CstBattlefield *field, CstRect clearing)
{
  for (CstPoint at = { .y = clearing.y }; at.y < clearing.y + clearing.height; at.y++)
    for (at.x = clearing.x; at.x < clearing.x + clearing.width; at.x++)
      if (cst_battlefield_cell (field, at)->height != CST_HEIGHT_GROUND ||
          !cst_flags_are_passable (cst_battlefield_cell (field, at)->flags))
        return at;

  return CST_NOWHERE;
}

void
cst_castle_check_field (gconstpointer data, CstReport *report)
{
  const CstSurvey *survey = data;

  for (guint i = 0; i < G_N_ELEMENTS (clearings); i++) {
    CstPoint at = find_obstacle (&survey->field, clearings[i]);

    if (at.x >= 0)
      cst_report_add (
        report, at, (int) i, "%s",
        clearings[i].width == 1
          ? _ ("The game takes this corner for open field, so it should be flat and dry")
          : _ ("Attackers gather here, so the ground should be flat and dry"));
  }
}

void
cst_castle_fix_field (CstRecord *design, const CstProblem *problem)
{
  CstMask cells = { CST_CASTLE_SIZE };

  cst_mask_add_rect (&cells, clearings[problem->subject]);
  cst_build_clear (design, &cells);
}

void
cst_castle_select_clearings (CstMask *cells)
{
  cst_mask_init (cells, CST_CASTLE_SIZE);
  for (guint i = 0; i < G_N_ELEMENTS (clearings); i++)
    cst_mask_add_rect (cells, clearings[i]);
}
