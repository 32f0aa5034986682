/* Turns a stroke, with its mirror images and its selection, into building work. */
#include "siege/build/building.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/build/facing.h"
#include "siege/build/gatehouse.h"
#include "siege/build/moat.h"
#include "siege/build/stairs.h"
#include "siege/build/walls.h"
#include "siege/markers/markers.h"

void
cst_build_raze (CstRecord *design, const CstMask *cells)
{
  g_autoptr (GArray) pieces = cst_pieces_find (design, cells);
  CstMask rest = *cells;

  for (guint i = 0; i < pieces->len; i++) {
    cst_piece_mark (design, g_array_index (pieces, CstPiece, i), &rest, FALSE);
    cst_piece_remove (design, g_array_index (pieces, CstPiece, i));
  }

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (rest.cells[cell])
      design->castle.frame[cell] = CST_FRAME_GRASS;
}

void
cst_build_clear (CstRecord *design, const CstMask *cells)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  CstMask walks;

  cst_masonry_select (design, CST_TILES (WALK), &walks);
  cst_mask_combine (&walks, cells, CST_COMBINE_INTERSECT);
  cst_build_raze (design, cells);
  cst_stairs_prune (design, &walks);
  cst_pieces_refit (design, &walks);
  cst_facing_mend (design, before, NULL);
}

gboolean
cst_build_grass (CstRecord *design, const CstStroke *stroke, GError **error)
{
  CstMask covered;

  cst_stroke_cover_images (stroke, design, &covered);
  cst_build_clear (design, &covered);
  return TRUE;
}

/* Whether @cells all lie on one piece, which is then @piece. */
static gboolean
is_on_one_piece (const CstRecord *design, const CstMask *cells, CstPiece *piece)
{
  g_autoptr (GArray) pieces = cst_pieces_find (design, cells);
  CstMask rest = *cells;

  if (pieces->len != 1)
    return FALSE;

  *piece = g_array_index (pieces, CstPiece, 0);
  cst_piece_mark (design, *piece, &rest, FALSE);
  return cst_mask_count (&rest) == 0;
}

static void
lift (CstRecord *design, CstPiece piece)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);

  cst_wall_replace_piece (design, piece);
  cst_facing_mend (design, before, NULL);
}

/* A stroke that starts on a marker takes markers alone, or none could be lifted off a wall.
 * Likewise one that stays on a piece takes it alone, and leaves the wall whole. */
gboolean
cst_build_erase (CstRecord *design, const CstStroke *stroke, GError **error)
{
  CstMarkers markers;
  CstMask covered;
  CstPiece piece;

  cst_markers_scan (&markers, &design->castle);
  cst_stroke_cover_images (stroke, design, &covered);
  cst_markers_erase (&design->castle, &covered);
  if (stroke->shape == CST_SHAPE_LINE && cst_markers_at (&markers, stroke->points[0]))
    return TRUE;

  if (is_on_one_piece (design, &covered, &piece)) {
    lift (design, piece);
    return TRUE;
  }

  cst_wall_widen (design, &covered);
  if (stroke->selection)
    cst_mask_combine (&covered, stroke->selection, CST_COMBINE_INTERSECT);
  cst_build_clear (design, &covered);
  return TRUE;
}

/* Water drawn across a wall stays outside it, so a filled shape over a castle makes its moat. */
gboolean
cst_build_moat (CstRecord *design, const CstStroke *stroke, GError **error)
{
  CstMask covered, front, within, without;

  cst_stroke_cover_images (stroke, design, &covered);
  cst_masonry_select (design, CST_TILES_FRONT, &front);
  cst_castle_enclose (&front, &within);

  without = covered;
  cst_mask_combine (&without, &within, CST_COMBINE_SUBTRACT);
  cst_mask_combine (&without, &front, CST_COMBINE_SUBTRACT);
  if (cst_mask_count (&without) > 0)
    covered = without;

  cst_moat_flood (design, &covered);
  return TRUE;
}

static void
place_image (CstMask *mask, CstTurn turn, const CstMask *selection)
{
  if (turn != CST_TURN_NONE)
    cst_turn_mask (turn, mask);
  if (selection)
    cst_mask_combine (mask, selection, CST_COMBINE_INTERSECT);
}

gboolean
cst_build_wall (CstRecord *design, const CstStroke *stroke, GError **error)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  g_autoptr (GArray) path = cst_stroke_trace (stroke);
  CstTurn turns[CST_MAX_IMAGES];
  guint n_images = cst_symmetry_turns (stroke->symmetry, stroke->isometric, turns);
  CstWallPlan plan;

  if (stroke->shape == CST_SHAPE_FILL) {
    CstMask region;

    cst_stroke_cover (stroke, design, &region);
    cst_wall_plan_around (&plan, &region);
  } else {
    cst_wall_plan (&plan, design, path, stroke->flipped);
  }

  for (guint i = 0; i < n_images; i++) {
    CstWallPlan image = plan;

    place_image (&image.face, turns[i], stroke->selection);
    place_image (&image.inside, turns[i], stroke->selection);
    place_image (&image.outgoing, turns[i], stroke->selection);
    cst_wall_build (design, &image);
  }
  if (!stroke->flipped && !stroke->selection)
    cst_wall_face_outwards (design, before);
  cst_facing_mend (design, before, NULL);
  return TRUE;
}

static gboolean
check_selected (const CstStroke *stroke, CstRect bounds, GError **error)
{
  for (int y = bounds.y; stroke->selection && y < bounds.y + bounds.height; y++)
    for (int x = bounds.x; x < bounds.x + bounds.width; x++)
      if (!cst_mask_get (stroke->selection, (CstPoint){ x, y }))
        return cst_fail (error, CST_ERROR_REFUSED, _ ("This would reach outside the selection"));

  return TRUE;
}

static gboolean
place_stairs (CstRecord *design, const CstStroke *stroke, CstRect bounds, GError **error)
{
  return check_selected (stroke, bounds, error) &&
         cst_stairs_place (design, (CstPoint){ bounds.x, bounds.y }, error);
}

/* A gateway aimed at the walk, or just short of the wall, is meant for its face. */
static int
find_front_row (const CstRecord *design, CstRect row)
{
  int front = row.y;

  for (int y = row.y - CST_WALL_THICKNESS; y < row.y + CST_WALL_THICKNESS; y++)
    for (int x = row.x; x < row.x + row.width; x++)
      if (cst_masonry_is (design, (CstPoint){ x, y }, CST_TILES_OPENING) ||
          (cst_masonry_is (design, (CstPoint){ x, y }, CST_TILES (PARAPET)) &&
           cst_masonry_is (design, (CstPoint){ x, y - 1 }, CST_TILES_WALL)))
        front = y;
  return front;
}

static gboolean
place_piece (CstRecord *design, const CstStroke *stroke, CstRect bounds, GError **error)
{
  CstPieceKind kind = stroke->paint.brush->detail;

  if (cst_prefab_get (kind, design->id)->tiles & CST_TILES_OPENING)
    bounds.y = find_front_row (design, bounds);

  return check_selected (stroke, bounds, error) &&
         cst_piece_place (design, kind, (CstPoint){ bounds.x, bounds.y }, error);
}

static gboolean
place_gatehouse (CstRecord *design, const CstStroke *stroke, CstRect bounds, GError **error)
{
  CstRect around = cst_gatehouse_bounds (design->id);
  CstPiece gate = { CST_PIECE_GATE, { bounds.x - around.x, bounds.y - around.y } };

  gate.at.y = find_front_row (design, cst_piece_bounds (design, gate));
  bounds.y = gate.at.y + around.y;
  return check_selected (stroke, bounds, error) && cst_gatehouse_place (design, gate, error);
}

typedef gboolean (*Placer) (CstRecord *design, const CstStroke *stroke, CstRect bounds,
                            GError **error);

/* A mirror image that cannot stand, such as one that overlaps its original, is left out. */
static gboolean
place_at_points (CstRecord *design, const CstStroke *stroke, Placer placer, gboolean mirrored,
                 GError **error)
{
  CstSize size = cst_brush_footprint (stroke->paint.brush, design->id);
  CstTurn turns[CST_MAX_IMAGES];
  guint n_images = mirrored ? cst_symmetry_turns (stroke->symmetry, stroke->isometric, turns) : 1;

  for (guint i = 0; i < stroke->n_points; i++) {
    CstRect bounds = { stroke->points[i].x, stroke->points[i].y, size.width, size.height };

    if (i > 0 && cst_point_equal (stroke->points[i], stroke->points[i - 1]))
      continue;
    if (!placer (design, stroke, bounds, error))
      return FALSE;
    for (guint image = 1; image < n_images; image++)
      placer (design, stroke, cst_turn_rect (turns[image], CST_CASTLE_SIDE, bounds), NULL);
  }
  return TRUE;
}

gboolean
cst_build_stairs (CstRecord *design, const CstStroke *stroke, GError **error)
{
  return place_at_points (design, stroke, place_stairs, TRUE, error);
}

static gboolean
build_pieces (CstRecord *design, const CstStroke *stroke, Placer placer, gboolean mirrored,
              GError **error)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  g_autoptr (CstRecord) placed = NULL;

  if (!place_at_points (design, stroke, placer, mirrored, error))
    return FALSE;

  /* A gate or a tower may be what closes a ring. */
  if (!stroke->selection) {
    placed = cst_record_copy (design);
    cst_wall_face_outwards (design, before);
    cst_facing_mend (design, placed, NULL);
  }
  return TRUE;
}

gboolean
cst_build_piece (CstRecord *design, const CstStroke *stroke, GError **error)
{
  CstTiles tiles = cst_prefab_get (stroke->paint.brush->detail, design->id)->tiles;

  return build_pieces (design, stroke, place_piece, !(tiles & CST_TILES (FLAG)), error);
}

gboolean
cst_build_gatehouse (CstRecord *design, const CstStroke *stroke, GError **error)
{
  return build_pieces (design, stroke, place_gatehouse, TRUE, error);
}

CstSize
cst_build_measure_gatehouse (const CstBrush *brush, CstRecordId design)
{
  CstRect bounds = cst_gatehouse_bounds (design);

  return (CstSize){ bounds.width, bounds.height };
}

CstSize
cst_build_measure (const CstBrush *brush, CstRecordId design)
{
  const CstPrefab *prefab = cst_prefab_get (brush->detail, design);

  return prefab->n_body > 0 ? prefab->size : brush->footprint;
}

gboolean
cst_build_suits (const CstRecord *design, const CstBrush *brush, int value)
{
  return cst_prefab_get (brush->detail, design->id)->n_body > 0;
}

CstRect
cst_build_get_moved (const CstRecord *design, CstPiece piece)
{
  CstRect around = cst_gatehouse_bounds (design->id);
  CstPiece towers[2];

  if (!cst_gatehouse_find (design, piece, towers))
    return cst_piece_bounds (design, piece);

  return (CstRect){ towers[0].at.x, towers[0].at.y, around.width, around.height };
}

gboolean
cst_build_move (CstRecord *design, CstPiece piece, CstPoint offset, GError **error)
{
  CstPiece towers[2], moved = { piece.kind, cst_point_add (piece.at, offset) };
  gboolean is_gatehouse = cst_gatehouse_find (design, piece, towers);
  CstMask taken = { CST_CASTLE_SIZE }, flags;
  CstPoint flag;

  if (offset.x == 0 && offset.y == 0)
    return TRUE;

  cst_piece_mark (design, piece, &taken, TRUE);
  for (guint i = 0; is_gatehouse && i < G_N_ELEMENTS (towers); i++)
    cst_piece_mark (design, towers[i], &taken, TRUE);
  cst_masonry_select (design, CST_TILES (FLAG), &flags);
  cst_mask_combine (&flags, &taken, CST_COMBINE_INTERSECT);
  flag = cst_castle_first (&flags);

  for (guint i = 0; is_gatehouse && i < G_N_ELEMENTS (towers); i++)
    lift (design, towers[i]);
  lift (design, piece);
  if (!(is_gatehouse ? cst_gatehouse_place (design, moved, error)
                     : cst_piece_place (design, moved.kind, moved.at, error)))
    return FALSE;

  /* A flag that was raised on a tower travels with it. */
  return flag.x < 0 || cst_masonry_is (design, cst_point_add (flag, offset), CST_TILES (FLAG)) ||
         cst_piece_place (design, CST_PIECE_FLAG, cst_point_add (flag, offset), error);
}
