/* Moves parts of castles about. Frames are kept as they are wherever they can be, and only the
 * seam is faced again. */
#include "siege/build/selection.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/build/building.h"
#include "siege/build/convert.h"
#include "siege/build/facing.h"
#include "siege/build/gateway.h"
#include "siege/damage/as-design.h"

static gboolean
lands_on_field (CstRect bounds, CstPoint offset)
{
  CstPoint corner = { bounds.x + offset.x, bounds.y + offset.y };

  return cst_castle_contains (corner) &&
         cst_castle_contains (
           (CstPoint){ corner.x + bounds.width - 1, corner.y + bounds.height - 1 });
}

/* Makes @cells hold all or nothing of each piece, and nothing of one that @offset would cut. */
static void
snap_to_pieces (const CstRecord *design, CstMask *cells, CstPoint offset)
{
  g_autoptr (GArray) pieces = cst_pieces_find (design, cells);
  CstMask selected = *cells;

  for (guint i = 0; i < pieces->len; i++) {
    CstPiece piece = g_array_index (pieces, CstPiece, i);
    CstRect bounds = cst_piece_bounds (design, piece);
    CstPoint middle = { bounds.x + bounds.width / 2, bounds.y + bounds.height / 2 };
    gboolean taken = cst_mask_get (&selected, middle) && lands_on_field (bounds, offset);

    cst_piece_mark (design, piece, cells, taken);
    if (cst_prefab_get (piece.kind, design->id)->tiles & CST_TILES_OPENING)
      cst_gateway_mark (design, bounds, cells, taken);
  }
}

void
cst_castle_cut (CstRecord *design, const CstMask *selection)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  CstMask cells = *selection;

  snap_to_pieces (design, &cells, (CstPoint){ 0 });
  cst_build_raze (design, &cells);
  cst_markers_erase (&design->castle, selection);
  cst_facing_mend (design, before, NULL);
}

static gboolean
check_is_design (const CstClip *clip, GError **error)
{
  return cst_record_id_is_design (clip->record->id) ||
         cst_fail (error, CST_ERROR_REFUSED,
                   _ ("Only part of a castle can be pasted into a castle"));
}

/* A new clip that holds what @clip selects and nothing else, turned, for the slot @id. */
static CstClip *
rebuild_clip (const CstClip *clip, CstRecordId id, CstTurn turn, GError **error)
{
  g_autoptr (CstRecord) alone = cst_record_copy (clip->record);
  g_autoptr (CstRecord) rebuilt = cst_record_new (id);
  CstMask cells = clip->mask;
  CstMask others = clip->mask;
  CstMask built;

  snap_to_pieces (alone, &cells, (CstPoint){ 0 });
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (!cells.cells[cell])
      alone->castle.frame[cell] = CST_FRAME_GRASS;
  cst_mask_invert (&others);
  cst_markers_erase (&alone->castle, &others);
  if (!cst_convert_design (rebuilt, alone, turn, error))
    return NULL;

  cst_turn_mask (turn, &cells);
  cst_masonry_select (rebuilt, ~CST_TILES_GROUND, &built);
  cst_mask_combine (&cells, &built, CST_COMBINE_ADD);
  return cst_clip_new (rebuilt, &cells);
}

gboolean
cst_castle_turn (CstClip *clip, CstTurn turn, GError **error)
{
  g_autoptr (CstClip) turned = NULL;

  if (!check_is_design (clip, error))
    return FALSE;
  if (turn == CST_TURN_NONE)
    return TRUE;

  turned = rebuild_clip (clip, clip->record->id, turn, error);
  if (!turned)
    return FALSE;

  cst_record_assign (&clip->record, turned->record);
  clip->mask = turned->mask;
  return TRUE;
}

/* Each takes the place of the marker with its kind and number, so that none is doubled. */
static void
paste_markers (CstRecord *design, const CstClip *clip, CstPoint offset)
{
  CstMarkers markers;
  gboolean pasted = FALSE;

  cst_markers_scan (&markers, &clip->record->castle);
  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < markers.n_items; i++) {
      CstMarker marker = markers.items[i];

      marker.at = cst_point_add (marker.at, offset);
      if (!cst_mask_get (&clip->mask, markers.items[i].at) || !cst_castle_contains (marker.at))
        continue;
      /* All leave first, so that none is pushed aside by one that is about to go. */
      if (pass == 0)
        cst_marker_remove (&design->castle, marker.kind, marker.number);
      else
        cst_convert_marker (&design->castle, marker);
      pasted = TRUE;
    }
  }
  if (pasted)
    cst_markers_close_gaps (&design->castle);
}

static void
paste_frames (CstRecord *design, const CstClip *clip, CstPoint offset)
{
  g_autoptr (CstRecord) before = cst_record_copy (design);
  g_autoptr (CstRecord) shifted = cst_record_new (design->id);
  CstMask taken = clip->mask;
  CstMask target;
  gboolean brings_flag = FALSE;

  snap_to_pieces (clip->record, &taken, offset);
  cst_masonry_clear (shifted);
  cst_mask_init (&target, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint from = cst_point_subtract (cst_castle_point (cell), offset);

    if (cst_castle_contains (from))
      shifted->castle.frame[cell] = clip->record->castle.frame[cst_castle_index (from)];
    target.cells[cell] = cst_mask_get (&taken, from);
    brings_flag |= target.cells[cell] && shifted->castle.frame[cell] == CST_FRAME_FLAG;
  }

  cst_build_raze (design, &target);
  if (brings_flag)
    cst_flags_lower (design);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (target.cells[cell])
      design->castle.frame[cell] = shifted->castle.frame[cell];

  /* Each side of the seam is compared with the neighbours that it used to have. */
  cst_facing_mend (design, shifted, &target);
  cst_mask_invert (&target);
  cst_facing_mend (design, before, &target);
}

gboolean
cst_castle_paste (CstRecord *design, const CstClip *clip, CstPoint offset, CstPasteFlags flags,
                  GError **error)
{
  g_autoptr (CstClip) converted = NULL;

  if (!check_is_design (clip, error))
    return FALSE;

  if (cst_masonry_is_stone (design) != cst_masonry_is_stone (clip->record)) {
    clip = converted = rebuild_clip (clip, design->id, CST_TURN_NONE, error);
    if (!converted)
      return FALSE;
  }

  paste_frames (design, clip, offset);
  paste_markers (design, clip, offset);
  return TRUE;
}

static gboolean
adopt_design (CstRecord *design, const CstRecord *source, GError **error)
{
  if (design->id.kind == CST_KIND_SKIRMISH && source->id.kind == CST_KIND_SKIRMISH)
    cst_briefing_adopt (&design->skirmish.briefing, &source->skirmish.briefing);
  if (cst_masonry_is_stone (design) != cst_masonry_is_stone (source))
    return cst_convert_design (design, source, CST_TURN_NONE, error);

  design->castle = source->castle;
  return TRUE;
}

gboolean
cst_castle_adopt (CstRecord *design, const CstRecord *source, GError **error)
{
  g_autoptr (CstRecord) undamaged = NULL;

  if (cst_record_id_is_design (source->id))
    return adopt_design (design, source, error);
  if (source->id.kind != CST_KIND_SIEGE && source->id.kind != CST_KIND_BATTLE)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("Only a castle can replace a castle"));

  undamaged = cst_damage_as_design (source, error);
  return undamaged && adopt_design (design, undamaged, error);
}
