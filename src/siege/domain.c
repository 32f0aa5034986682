/* The table through which the window and the command line edit a castle's design. */
#include "siege/domain.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/briefing/armies.h"
#include "siege/build/building.h"
#include "siege/build/selection.h"
#include "siege/inspect.h"
#include "siege/markers/tools.h"
#include "siege/model/survey.h"
#include "siege/overlays.h"
#include "siege/rules/rules.h"

/* clang-format off */
#define PIECE(name, label, hint, group, kind, width, height) \
  { name, label, hint, group, CST_BRUSH_OBJECT, cst_build_piece, kind, \
    .footprint = { width, height }, .measure = cst_build_measure, .suits = cst_build_suits }

static const CstBrush brushes[] = {
  { "wall", N_("Wall"),
    N_("Builds a wall along its outer face, with the walk on the inside"),
    N_("Walls"), CST_BRUSH_PATH, cst_build_wall },
  PIECE ("gate", N_("Gate"),
    N_("Cuts a gate through a wall that faces south"),
    N_("Walls"), CST_PIECE_GATE, 4, 1),
  { "gatehouse", N_("Gatehouse"),
    N_("Builds a gate between two towers, or gives them to a gate or drawbridge"),
    N_("Walls"), CST_BRUSH_OBJECT, cst_build_gatehouse, .footprint = { 14, 5 },
    .measure = cst_build_measure_gatehouse },
  PIECE ("drawbridge", N_("Drawbridge"),
    N_("Hangs a drawbridge in a stone wall, to fall seven cells to the south"),
    N_("Walls"), CST_PIECE_DRAWBRIDGE, 4, 1),
  PIECE ("tower", N_("Tower"),
    N_("Builds a square tower, with a door from each wall that meets it"),
    N_("Walls"), CST_PIECE_TOWER, 5, 5),
  PIECE ("round-tower", N_("Round Tower"),
    N_("Builds a great stone tower, with a door from each wall that meets it"),
    N_("Walls"), CST_PIECE_ROUND_TOWER, 8, 8),
  { "stairs", N_("Stairs"),
    N_("Builds a way up to the wall or tower beside it"),
    N_("Walls"), CST_BRUSH_OBJECT, cst_build_stairs, .footprint = { 1, 1 } },

  PIECE ("keep", N_("Keep"),
    N_("Builds the castle’s one keep, with the victory flag and a way up to it"),
    N_("Buildings"), CST_PIECE_KEEP, 7, 7),
  PIECE ("flag", N_("Flag"),
    N_("Moves the victory flag, which in a stone castle belongs on a tower"),
    N_("Buildings"), CST_PIECE_FLAG, 1, 1),
  PIECE ("house", N_("House"),
    N_("Builds a thatched house, which marks its courtyard as a bailey and can burn"),
    N_("Buildings"), CST_PIECE_HOUSE, 3, 2),

  { "grass", N_("Grass"),
    N_("Clears just these cells, and the whole of any building in them"),
    N_("Ground"), CST_BRUSH_AREA, cst_build_grass },
  { "moat", N_("Moat"),
    N_("Floods open ground; drawn over a whole castle, it surrounds it"),
    N_("Ground"), CST_BRUSH_AREA, cst_build_moat },
  { "erase", N_("Eraser"),
    N_("Removes markers, buildings and the whole thickness of a wall"),
    NULL, CST_BRUSH_AREA, cst_build_erase },

  CST_MARKER_BRUSHES,
  { 0 },
};
/* clang-format on */

/* What a cell is a part of, named by the brush that makes it. */
static const struct {
  const char *brush;
  CstTiles tiles;
} makers[] = {
  { "grass", CST_TILES_GROUND },
  { "moat", CST_TILES (MOAT) },
  { "wall", CST_TILES_WALL | CST_TILES (OVERHANG) | CST_TILES (OVERHANG_LOW) },
  { "gate", CST_TILES (GATE) | CST_TILES (THRESHOLD) | CST_TILES (ARCHWAY) },
  { "drawbridge", CST_TILES (DRAWBRIDGE) },
  { "stairs", CST_TILES (STAIRS) | CST_TILES (LADDER) },
  { "house", CST_TILES (HOUSE) },
  { "tower", ~(CstTiles) 0 },
};

static guint16
maker_of (const CstRecord *design, CstPoint at)
{
  CstTileKind kind = cst_masonry_kind (design, at);
  guint16 maker = 0;

  while (!cst_tiles_have (makers[maker].tiles, kind))
    maker++;
  return maker;
}

static gboolean
paint (CstRecord *design, const CstStroke *stroke, GError **error)
{
  return stroke->paint.brush->apply (design, stroke, error);
}

static void
classify (const CstRecord *design, const CstPaint *current, guint16 *classes)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    classes[cell] = maker_of (design, cst_castle_point (cell));
}

static CstPaint
pick (const CstRecord *design, CstPoint at, const CstPaint *current)
{
  const CstBrush *marker = cst_markers_pick (design, at, brushes);
  CstPiece piece;

  if (marker)
    return (CstPaint){ marker };

  if (cst_piece_find (design, at, &piece))
    for (const CstBrush *brush = brushes; brush->name; brush++)
      if (brush->apply == cst_build_piece && brush->detail == (int) piece.kind)
        return (CstPaint){ brush };

  return (CstPaint){ cst_brush_find (&cst_castle_domain, makers[maker_of (design, at)].brush) };
}

static gboolean
grab (const CstRecord *design, CstPoint at, CstRect *bounds)
{
  CstPiece piece;

  if (cst_markers_grab (design, at, bounds))
    return TRUE;
  if (!cst_piece_find (design, at, &piece))
    return FALSE;

  *bounds = cst_build_get_moved (design, piece);
  return TRUE;
}

static gboolean
move (CstRecord *design, CstPoint at, CstPoint offset, GError **error)
{
  CstRect bounds;
  CstPiece piece;

  if (cst_markers_grab (design, at, &bounds))
    return cst_markers_move (design, at, offset, error);
  if (!cst_piece_find (design, at, &piece))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("Nothing here can be moved"));

  return cst_build_move (design, piece, offset, error);
}

static void
overview (const CstRecord *design, GArray *facts)
{
  g_autofree CstMarkers *markers = g_new (CstMarkers, 1);

  cst_markers_scan (markers, &design->castle);
  cst_facts_add (facts, _ ("Material"), "%s",
                 cst_record_id_material (design->id) == CST_MATERIAL_WOOD ? _ ("Wood")
                                                                          : _ ("Stone"));
  cst_facts_add (facts, _ ("Oil cauldrons"), "%u", cst_markers_count (markers, CST_MARKER_OIL));
  if (cst_design_count_pots (design) >= 0)
    cst_facts_add (facts, _ ("Pots of oil"), "%d", cst_design_count_pots (design));
}

const CstDomain cst_castle_domain = {
  .overview = overview,
  .brushes = brushes,
  .rules = cst_castle_rules,
  .overlays = cst_castle_overlays,
  .survey = cst_castle_survey,
  .paint = paint,
  .classify = classify,
  .pick = pick,
  .summarize = cst_battlefield_summarize,
  .describe = cst_battlefield_describe,
  .grab = grab,
  .move = move,
  .cut = cst_castle_cut,
  .turn = cst_castle_turn,
  .paste = cst_castle_paste,
  .clear = cst_masonry_clear,
  .adopt = cst_castle_adopt,
};
