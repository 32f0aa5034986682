#include "skirmish/model/markers.h"

#include "skirmish/model/terrain.h"

enum {
  POINT_INSET = 2, /* a built-in marker's point lies this far east of its first byte */
  START_WIDTH = 6,
  WAYPOINT_WIDTH = 4,
  PATCH_HEIGHT = 2,
  N_LANES = 4,
  RALLIES_PER_SET = 3,
  CUSTOM_SPACING = 5,
  MOST_STEPS_ASIDE = 14,
};

static const guint8 party_bytes[CST_N_PARTIES] = { CST_TERRAIN_ATTACKER, CST_TERRAIN_DEFENDER };
static const guint n_expected[CST_N_FIELD_MARKER_KINDS] = { CST_MAX_GROUPS, N_LANES,
                                                            2 * RALLIES_PER_SET };

/* In files of starts across, and in cells down. */
static const CstPoint formation[CST_MAX_GROUPS] = {
  { 0, 0 },  { -1, 0 }, { 1, 0 }, { 0, -3 }, { 0, 3 },  { -1, -3 },
  { -1, 3 }, { 1, -3 }, { 1, 3 }, { 0, 6 },  { 0, -6 }, { -2, -6 },
};

static gboolean
is_custom (const CstField *field)
{
  return field->source == CST_FIELD_CUSTOM;
}

CstPoint
cst_field_usual_start (const CstField *field, CstPoint home, guint number)
{
  int spacing = is_custom (field) ? CUSTOM_SPACING : START_WIDTH;

  return cst_field_clamp (
    (CstPoint){ home.x + spacing * formation[number].x, home.y + formation[number].y });
}

CstRect
cst_field_marker_footprint (const CstField *field, const CstFieldMarker *marker)
{
  if (is_custom (field))
    return (CstRect){ marker->at.x, marker->at.y, 1, 1 };

  return (CstRect){ marker->at.x - POINT_INSET, marker->at.y,
                    marker->kind == CST_FIELD_START ? START_WIDTH : WAYPOINT_WIDTH, PATCH_HEIGHT };
}

static guint8
peek (const CstField *field, const CstMask *taken, CstPoint corner, int across, int down)
{
  CstPoint at = { corner.x + across, corner.y + down };

  return cst_castle_contains (at) && !cst_mask_get (taken, at)
           ? field->terrain[cst_castle_index (at)]
           : CST_TERRAIN_GRASS;
}

static gboolean
read_patch (const CstField *field, const CstMask *taken, CstPoint corner, CstFieldMarker *marker)
{
  guint8 below = peek (field, taken, corner, 0, 1);
  int troops = peek (field, taken, corner, 1, 0) - CST_TERRAIN_NUMBER;
  int start = peek (field, taken, corner, POINT_INSET, 0) - CST_TERRAIN_NUMBER;

  marker->at.x += POINT_INSET;
  if (below == party_bytes[marker->party]) {
    marker->number = CLAMP (start, 0, CST_MAX_GROUPS - 1);
  } else if (below == CST_TERRAIN_MARCH) {
    marker->kind = CST_FIELD_MARCH;
    for (int lane = N_LANES - 1; lane > 0; lane--)
      if (peek (field, taken, corner, lane, 1) == CST_TERRAIN_RALLY)
        marker->number = lane;
  } else if (below == CST_TERRAIN_RALLY) {
    marker->kind = CST_FIELD_RALLY;
    marker->number = (troops > 0 && troops < RALLIES_PER_SET ? troops : 0) +
                     (peek (field, taken, corner, 1, 1) == CST_TERRAIN_MARCH) * RALLIES_PER_SET;
  } else {
    return FALSE;
  }
  return TRUE;
}

static void
note_start (CstFieldMarkers *markers, const CstField *field, const CstFieldMarker *marker)
{
  CstPoint *starts = markers->starts[marker->party];

  if (marker->number == 0 || starts[0].x < 0)
    markers->homes[marker->party] = is_custom (field) ? marker->at : cst_field_clamp (marker->at);
  starts[marker->number] = cst_field_clamp (marker->at);
  for (guint i = 1; is_custom (field) && i < CST_MAX_GROUPS; i++)
    starts[i] = cst_field_usual_start (field, marker->at, i);
}

CstFieldMarkers *
cst_field_markers_scan (const CstField *field)
{
  CstFieldMarkers *markers = g_new (CstFieldMarkers, 1);

  markers->count = 0;
  cst_mask_init (&markers->taken, CST_CASTLE_SIZE);
  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    markers->homes[party] = CST_NOWHERE;
    for (guint i = 0; i < CST_MAX_GROUPS; i++)
      markers->starts[party][i] = CST_NOWHERE;
  }

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    guint8 byte = field->terrain[cell];
    CstFieldMarker marker = { byte == CST_TERRAIN_DEFENDER, .at = cst_castle_point (cell) };

    if (byte != party_bytes[marker.party] || markers->taken.cells[cell] ||
        (!is_custom (field) && !read_patch (field, &markers->taken, marker.at, &marker)))
      continue;

    markers->items[markers->count++] = marker;
    cst_mask_add_rect (&markers->taken, cst_field_marker_footprint (field, &marker));
    if (marker.kind == CST_FIELD_START)
      note_start (markers, field, &marker);
  }
  return markers;
}

static gboolean
are_alike (const CstFieldMarker *a, const CstFieldMarker *b)
{
  return a->party == b->party && a->kind == b->kind && a->number == b->number;
}

/* The one that counts. */
static const CstFieldMarker *
find_alike (const CstFieldMarkers *markers, CstFieldMarker like)
{
  for (guint i = markers->count; i-- > 0;)
    if (are_alike (&markers->items[i], &like))
      return &markers->items[i];

  return NULL;
}

const CstFieldMarker *
cst_field_markers_find (const CstFieldMarkers *markers, const CstField *field, CstPoint at)
{
  for (guint i = 0; cst_mask_get (&markers->taken, at) && i < markers->count; i++)
    if (cst_field_rect_has (cst_field_marker_footprint (field, &markers->items[i]), at))
      return &markers->items[i];

  for (CstParty party = 0; is_custom (field) && party < CST_N_PARTIES; party++)
    for (guint i = 0; i < CST_MAX_GROUPS; i++)
      if (cst_point_equal (markers->starts[party][i], at))
        return find_alike (markers, (CstFieldMarker){ party });

  return NULL;
}

gboolean
cst_field_marker_is_overridden (const CstFieldMarkers *markers, const CstFieldMarker *marker)
{
  for (const CstFieldMarker *later = marker + 1; later < markers->items + markers->count; later++)
    if (are_alike (later, marker))
      return TRUE;

  return FALSE;
}

guint
cst_field_markers_count_missing (const CstFieldMarkers *markers, const CstField *field,
                                 CstParty party, CstFieldMarkerKind kind)
{
  guint expected = is_custom (field) ? kind == CST_FIELD_START : n_expected[kind];
  guint missing = 0;

  for (guint number = 0; number < expected; number++)
    missing += !find_alike (markers, (CstFieldMarker){ party, kind, number });
  return missing;
}

void
cst_field_marker_lift (CstField *field, const CstFieldMarker *marker)
{
  cst_field_fill (field, cst_field_marker_footprint (field, marker), CST_TERRAIN_GRASS);
}

static void
write_marker (CstField *field, const CstFieldMarker *marker)
{
  CstRect patch = cst_field_marker_footprint (field, marker);
  guint8 *first = &field->terrain[cst_castle_index ((CstPoint){ patch.x, patch.y })];
  guint8 *second = first + (is_custom (field) ? 0 : CST_CASTLE_SIDE);

  cst_field_marker_lift (field, marker);
  first[0] = second[0] = party_bytes[marker->party];
  if (is_custom (field))
    return;

  if (marker->kind == CST_FIELD_START) {
    first[POINT_INSET] = CST_TERRAIN_NUMBER + marker->number;
  } else if (marker->kind == CST_FIELD_MARCH) {
    second[marker->number] = CST_TERRAIN_RALLY;
    second[0] = CST_TERRAIN_MARCH;
  } else {
    first[1] = CST_TERRAIN_NUMBER + marker->number % RALLIES_PER_SET;
    second[0] = CST_TERRAIN_RALLY;
    second[1] = marker->number >= RALLIES_PER_SET ? CST_TERRAIN_MARCH : CST_TERRAIN_GRASS;
  }
}

static gboolean
fits (const CstField *field, const CstFieldMarker *marker, const CstMask *closed, gboolean on_grass)
{
  CstRect patch = cst_field_marker_footprint (field, marker);

  for (CstPoint at = { .y = patch.y }; at.y < patch.y + patch.height; at.y++) {
    for (at.x = patch.x; at.x < patch.x + patch.width; at.x++) {
      CstGround ground;

      if (!cst_castle_contains (at) || cst_mask_get (closed, at))
        return FALSE;
      ground = cst_field_ground_of (field, field->terrain[cst_castle_index (at)]);
      if (on_grass ? ground != CST_GROUND_GRASS : ground == CST_GROUND_BRIDGE)
        return FALSE;
    }
  }
  return cst_field_is_inside (marker->at);
}

/* Moves @marker to the nearest place within @reach where it fits. */
static gboolean
find_place (const CstField *field, CstFieldMarker *marker, const CstMask *closed, gboolean on_grass,
            int reach)
{
  CstFieldMarker best = *marker, trial = *marker;
  int least = G_MAXINT;

  for (int dy = -reach; dy <= reach; dy++) {
    for (int dx = -reach; dx <= reach; dx++) {
      trial.at = (CstPoint){ marker->at.x + dx, marker->at.y + dy };
      if (dx * dx + dy * dy < least && fits (field, &trial, closed, on_grass)) {
        least = dx * dx + dy * dy;
        best = trial;
      }
    }
  }
  *marker = best;
  return least < G_MAXINT;
}

/* A home goes where it is asked to, whatever grows there. The others look for grass nearby. */
static void
set_down (CstField *field, CstFieldMarker marker, CstMask *closed)
{
  gboolean is_home = marker.kind == CST_FIELD_START && marker.number == 0;

  marker.at = cst_field_clamp (marker.at);
  if ((!is_home && find_place (field, &marker, closed, TRUE, MOST_STEPS_ASIDE)) ||
      find_place (field, &marker, closed, FALSE, CST_CASTLE_SIDE)) {
    write_marker (field, &marker);
    cst_mask_add_rect (closed, cst_field_marker_footprint (field, &marker));
  }
}

void
cst_field_army_remove (CstField *field, CstParty party)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (field);

  for (guint i = 0; i < markers->count; i++)
    if (markers->items[i].party == party)
      cst_field_marker_lift (field, &markers->items[i]);
}

void
cst_field_army_complete (CstField *field, CstParty party)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (field);
  CstPoint home = markers->homes[party];

  if (is_custom (field) || home.x < 0)
    return;

  for (CstFieldMarkerKind kind = 0; kind < CST_N_FIELD_MARKER_KINDS; kind++) {
    for (guint number = 0; number < n_expected[kind]; number++) {
      CstPoint at = kind == CST_FIELD_START ? cst_field_usual_start (field, home, number) : home;
      CstFieldMarker marker = { party, kind, number, at };

      if (!find_alike (markers, marker))
        set_down (field, marker, &markers->taken);
    }
  }
}

void
cst_field_army_place (CstField *field, CstParty party, CstPoint home)
{
  g_autofree CstFieldMarkers *others = NULL;

  cst_field_army_remove (field, party);
  others = cst_field_markers_scan (field);
  set_down (field, (CstFieldMarker){ party, .at = home }, &others->taken);
  cst_field_army_complete (field, party);
}

static CstPoint
carry_point (CstPoint at, CstTurn turn, CstPoint offset)
{
  return cst_point_add (cst_turn_point (turn, CST_CASTLE_SIDE, at), offset);
}

void
cst_field_army_carry (CstField *field, const CstField *source, CstParty party, CstTurn turn,
                      CstPoint offset)
{
  g_autofree CstFieldMarkers *carried = cst_field_markers_scan (source);
  g_autofree CstFieldMarkers *others = NULL;

  if (carried->homes[party].x < 0)
    return;
  if (is_custom (field) || is_custom (source)) {
    cst_field_army_place (field, party, carry_point (carried->homes[party], turn, offset));
    return;
  }

  cst_field_army_remove (field, party);
  others = cst_field_markers_scan (field);
  for (CstFieldMarkerKind kind = 0; kind < CST_N_FIELD_MARKER_KINDS; kind++) {
    for (guint number = 0; number < n_expected[kind]; number++) {
      const CstFieldMarker *old = find_alike (carried, (CstFieldMarker){ party, kind, number });

      if (old)
        set_down (field,
                  (CstFieldMarker){ party, kind, number, carry_point (old->at, turn, offset) },
                  &others->taken);
    }
  }
}

void
cst_field_markers_make_way (CstField *field, CstMask *cells)
{
  g_autofree CstFieldMarkers *before = cst_field_markers_scan (field);
  g_autofree CstFieldMarkers *after = NULL;
  CstMask closed = before->taken;

  cst_mask_combine (&closed, cells, CST_COMBINE_ADD);
  for (guint i = 0; !is_custom (field) && i < before->count; i++) {
    CstFieldMarker moved = before->items[i];

    if (cst_point_equal (moved.at, before->homes[moved.party]) ||
        !cst_field_rect_meets (cst_field_marker_footprint (field, &moved), cells) ||
        !find_place (field, &moved, &closed, TRUE, MOST_STEPS_ASIDE))
      continue;

    cst_field_marker_lift (field, &before->items[i]);
    write_marker (field, &moved);
    cst_mask_add_rect (&closed, cst_field_marker_footprint (field, &moved));
  }

  after = cst_field_markers_scan (field);
  cst_mask_combine (cells, &after->taken, CST_COMBINE_SUBTRACT);
}
