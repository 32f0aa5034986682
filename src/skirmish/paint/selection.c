#include "skirmish/paint/selection.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "format/skr.h"
#include "skirmish/model/briefing.h"
#include "skirmish/paint/bridges.h"
#include "skirmish/paint/brushes.h"

/* A bridge belongs to a selection that has its middle. */
static gboolean
holds_bridge (const CstMask *cells, CstRect bridge)
{
  return cst_field_rect_meets (
    (CstRect){ bridge.x + 1, bridge.y + (bridge.height - 1) / 2, 2, 2 - bridge.height % 2 }, cells);
}

/* Takes the bridges that stay behind out of @cells, and adds the whole of those that go. */
static void
round_to_bridges (const CstFieldPlan *plan, const CstMask *selection, CstMask *cells)
{
  *cells = *selection;
  for (guint i = 0; i < plan->n_bridges; i++) {
    CstMask deck = { CST_CASTLE_SIZE };

    cst_mask_add_rect (&deck, plan->bridges[i]);
    cst_mask_combine (cells, &deck,
                      holds_bridge (selection, plan->bridges[i]) ? CST_COMBINE_ADD
                                                                 : CST_COMBINE_SUBTRACT);
  }
}

void
cst_field_cut (CstRecord *record, const CstMask *selection)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  CstMask cells;

  round_to_bridges (plan, selection, &cells);
  cst_field_erase (&record->field, &cells);
  cst_mask_combine (&cells, selection, CST_COMBINE_INTERSECT);
  cst_field_paint_ground (&record->field, &cells, CST_GROUND_GRASS);
}

/* The same ground without bridges or markers. */
static CstField
strip (const CstField *field)
{
  CstMask all = { CST_CASTLE_SIZE };
  CstField bare = *field;

  cst_mask_invert (&all);
  cst_field_bridges_remove (&bare, &all);
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    cst_field_army_remove (&bare, party);
  return bare;
}

static gboolean
are_written_alike (const CstField *a, const CstField *b)
{
  return (a->source == CST_FIELD_CUSTOM) == (b->source == CST_FIELD_CUSTOM);
}

static void
lay_ground (CstField *field, const CstField *bare, const CstMask *selection, CstTurn turn,
            CstPoint offset)
{
  CstMask grounds[CST_GROUND_BRIDGE], covered = { CST_CASTLE_SIZE };
  guint8 bytes[CST_CASTLE_CELLS];

  for (CstGround ground = 0; ground < CST_GROUND_BRIDGE; ground++)
    grounds[ground] = covered;
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint to =
      cst_point_add (cst_turn_point (turn, CST_CASTLE_SIDE, cst_castle_point (cell)), offset);
    CstGround ground = cst_field_ground_of (bare, bare->terrain[cell]);

    if (selection->cells[cell] && cst_castle_contains (to) && ground < CST_GROUND_BRIDGE) {
      cst_mask_set (&grounds[ground], to, TRUE);
      cst_mask_set (&covered, to, TRUE);
      bytes[cst_castle_index (to)] = bare->terrain[cell];
    }
  }

  cst_field_bridges_remove (field, &covered);
  for (CstGround ground = 0; ground < CST_GROUND_BRIDGE; ground++)
    cst_field_paint_ground (field, &grounds[ground], ground);

  /* Between built-in fields, each rock and bush keeps its own picture. */
  for (int cell = 0; are_written_alike (field, bare) && cell < CST_CASTLE_CELLS; cell++)
    if (covered.cells[cell] && !grounds[CST_GROUND_GRASS].cells[cell] &&
        cst_field_ground_of (field, field->terrain[cell]) ==
          cst_field_ground_of (field, bytes[cell]))
      field->terrain[cell] = bytes[cell];
}

/* A bridge or an army that would fall off the field is dropped. */
static gboolean
lay (CstField *field, const CstField *source, const CstMask *selection, CstTurn turn,
     CstPoint offset, GError **error)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (source);
  CstField bare = strip (source);
  gboolean comes[CST_N_PARTIES];

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    CstPoint home = cst_turn_point (turn, CST_CASTLE_SIDE, plan->homes[party]);

    comes[party] = cst_mask_get (selection, plan->homes[party]) &&
                   cst_castle_contains (cst_point_add (home, offset));
    if (comes[party])
      cst_field_army_remove (field, party);
  }
  lay_ground (field, &bare, selection, turn, offset);

  for (guint i = 0; i < plan->n_bridges; i++) {
    CstRect to = cst_turn_rect (turn, CST_CASTLE_SIDE, plan->bridges[i]);

    if (!holds_bridge (selection, plan->bridges[i]))
      continue;
    if (turn & CST_TURN_TRANSPOSE)
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("The game’s bridges run only from north to south"));
    cst_field_bridge_lay (field, (CstRect){ to.x + offset.x, to.y + offset.y, to.width, to.height },
                          NULL);
  }

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    if (comes[party])
      cst_field_army_carry (field, source, party, turn, offset);
  return TRUE;
}

gboolean
cst_field_turn (CstClip *clip, CstTurn turn, GError **error)
{
  CstField turned = clip->record->field;

  memset (turned.terrain, CST_TERRAIN_GRASS, sizeof turned.terrain);
  if (!lay (&turned, &clip->record->field, &clip->mask, turn, (CstPoint){ 0 }, error))
    return FALSE;

  clip->record->field = turned;
  cst_turn_mask (turn, &clip->mask);
  return TRUE;
}

static gboolean
check_is_field (const CstRecord *record, const CstRecord *source, GError **error)
{
  return source->id.kind == record->id.kind ||
         cst_fail (error, CST_ERROR_REFUSED,
                   _ ("Only part of a field battle can be pasted into a field battle"));
}

gboolean
cst_field_paste (CstRecord *record, const CstClip *clip, CstPoint offset, CstPasteFlags flags,
                 GError **error)
{
  return check_is_field (record, clip->record, error) &&
         lay (&record->field, &clip->record->field, &clip->mask, CST_TURN_NONE, offset, error);
}

gboolean
cst_field_grab (const CstRecord *record, CstPoint at, CstRect *bounds)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&record->field);
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  const CstFieldMarker *marker = cst_field_markers_find (markers, &record->field, at);
  const CstRect *bridge = cst_field_find_bridge (plan, at);
  CstMask starts = { CST_CASTLE_SIZE };

  for (guint i = 0; marker && i < CST_MAX_GROUPS; i++)
    cst_mask_set (&starts, markers->starts[marker->party][i], TRUE);
  *bounds = bridge && !marker ? *bridge : cst_mask_bounds (&starts);
  return bounds->width > 0;
}

static gboolean
move_bridge (CstField *field, CstRect bridge, CstPoint offset, GError **error)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (field);
  CstPoint middle = { bridge.x + 1 + offset.x, bridge.y + bridge.height / 2 + offset.y };
  CstMask deck = { CST_CASTLE_SIZE };

  if (!cst_field_is_river (plan, middle))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("A bridge needs water to cross"));

  cst_mask_add_rect (&deck, bridge);
  cst_field_bridges_remove (field, &deck);
  return cst_field_bridge_water (field, middle, bridge.x + offset.x, error);
}

gboolean
cst_field_move (CstRecord *record, CstPoint at, CstPoint offset, GError **error)
{
  CstField before = record->field;
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&before);
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&before);
  const CstFieldMarker *marker = cst_field_markers_find (markers, &before, at);
  const CstRect *bridge = cst_field_find_bridge (plan, at);

  if (!marker && !bridge)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("Nothing here can be moved"));
  if (offset.x == 0 && offset.y == 0)
    return TRUE;
  if (!marker)
    return move_bridge (&record->field, *bridge, offset, error);
  if (!cst_field_check_home (&before, marker->party,
                             cst_point_add (markers->homes[marker->party], offset), error))
    return FALSE;

  cst_field_army_carry (&record->field, &before, marker->party, CST_TURN_NONE, offset);
  return TRUE;
}

void
cst_field_copy_terrain (CstField *field, const CstField *source)
{
  CstMask all = { CST_CASTLE_SIZE };

  if (are_written_alike (field, source)) {
    memcpy (field->terrain, source->terrain, sizeof field->terrain);
    return;
  }

  cst_mask_invert (&all);
  memset (field->terrain, CST_TERRAIN_GRASS, sizeof field->terrain);
  lay (field, source, &all, CST_TURN_NONE, (CstPoint){ 0 }, NULL);
}

void
cst_field_clear (CstRecord *record)
{
  CstField blank;

  cst_skr_blank_battle (&blank);
  cst_field_copy_terrain (&record->field, &blank);
  if (record->field.source == CST_FIELD_CUSTOM)
    record->field.briefing = blank.briefing;
}

gboolean
cst_field_adopt (CstRecord *record, const CstRecord *source, GError **error)
{
  if (!check_is_field (record, source, error))
    return FALSE;

  cst_field_copy_terrain (&record->field, &source->field);
  return cst_field_adopt_briefing (&record->field, &source->field, error);
}
