#include "siege/markers/markers.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

#define FOOTPRINT_WIDTH 4
#define FOOTPRINT_HEIGHT 2
/* The game reads around a marker without checking, so its first byte must not lie past this. */
#define LAST_SAFE 76

enum {
  DEFENDER = 0x04,
  ATTACKER = 0x0F,
  BIT_SET = 0x07,    /* in the second row; anything else is a 0 */
  FIRST_SLOT = 0x40, /* a start's third byte counts from here */
};

static const CstMarkerType types[CST_N_MARKER_KINDS] = {
  [CST_MARKER_OIL] = { N_ ("Oil cauldron"), DEFENDER, 0x41, { 2, 2 }, 4, 16, 0x1FF, TRUE },
  [CST_MARKER_GARRISON] = { N_ ("Garrison start"), DEFENDER, DEFENDER, { 2, 0 }, 0, 12, 0x113 },
  [CST_MARKER_PATROL] = { N_ ("Patrol post"), DEFENDER, 0x40, { 2, 2 }, 4, 16, 0xF, TRUE },
  [CST_MARKER_RESERVE] = { N_ ("Reserve post"), DEFENDER, 0x44, { 2, 2 }, 4, 16, 0x1 },
  [CST_MARKER_SPARE] = { N_ ("Spare post"), DEFENDER, 0x47, { 2, 2 }, 4, 16, 0xFFFF },
  [CST_MARKER_ATTACKER] = { N_ ("Attackers’ start"), ATTACKER, ATTACKER, { 2, 0 }, 0, 12, 0xFFF },
  [CST_MARKER_INFANTRY] = { N_ ("Infantry point"), ATTACKER, 0x40, { 2, 2 }, 2, 4, 0xF },
  [CST_MARKER_ARCHERS] = { N_ ("Firing point"), ATTACKER, 0x41, { 2, 2 }, 2, 4, 0xF },
  [CST_MARKER_STAGING] = { N_ ("Staging point"), ATTACKER, 0x47, { 2, 2 }, 2, 4, 0xF },
  [CST_MARKER_CATAPULT] = { N_ ("Catapult position"), ATTACKER, 0x44, { 2, 2 }, 2, 4, 0xF },
  [CST_MARKER_RAM] = { N_ ("Ram’s target"), ATTACKER, 0x43, { 0, -2 }, 0, 1, 0x1 },
};

const CstMarkerType *
cst_marker_type (CstMarkerKind kind)
{
  return &types[kind];
}

gboolean
cst_marker_is_defenders (CstMarkerKind kind)
{
  return types[kind].side == DEFENDER;
}

gboolean
cst_marker_is_post (CstMarkerKind kind)
{
  return kind == CST_MARKER_OIL || kind == CST_MARKER_PATROL || kind == CST_MARKER_RESERVE;
}

gboolean
cst_marker_is_used (CstMarkerKind kind, int number)
{
  return types[kind].used >> number & 1;
}

char *
cst_marker_dup_name (const CstMarker *marker)
{
  const CstMarkerType *type = &types[marker->kind];

  if (type->used == 1 && marker->number == 0)
    return g_strdup (_ (type->label));

  return g_strdup_printf ("%s %d", _ (type->label), marker->number + 1);
}

static gboolean
is_start (const CstMarkerType *type)
{
  return type->code == type->side;
}

CstRect
cst_marker_footprint (CstMarkerKind kind, CstPoint at)
{
  CstPoint first = cst_point_subtract (at, types[kind].offset);

  return (CstRect){ first.x, first.y, FOOTPRINT_WIDTH, FOOTPRINT_HEIGHT };
}

gboolean
cst_marker_is_safe (CstMarkerKind kind, CstPoint at)
{
  CstRect footprint = cst_marker_footprint (kind, at);

  if (kind == CST_MARKER_RAM && (at.x > CST_LAST_RAM_TARGET.x || at.y > CST_LAST_RAM_TARGET.y))
    return FALSE;

  return cst_castle_contains (at) && footprint.x >= 0 && footprint.y >= 0 &&
         footprint.x <= LAST_SAFE && footprint.y <= LAST_SAFE;
}

static int
first_cell (const CstMarker *marker)
{
  return cst_castle_index (cst_point_subtract (marker->at, types[marker->kind].offset));
}

/* The game walks the plane as one long row, so a footprint at the east edge wraps around. The
 * padding stands for whatever it would read past the end. */
typedef guint8 Plane[CST_CASTLE_CELLS + CST_CASTLE_SIDE + FOOTPRINT_WIDTH];

/* Reads the marker that begins at @cell, and wipes what the game wipes. */
static gboolean
take_marker (Plane plane, int cell, CstMarker *marker)
{
  guint8 *bytes = &plane[cell];

  for (CstMarkerKind kind = 0; kind < CST_N_MARKER_KINDS; kind++) {
    const CstMarkerType *type = &types[kind];

    if (bytes[0] != type->side || bytes[1] != type->code)
      continue;

    *marker = (CstMarker){ kind, is_start (type) ? bytes[2] - FIRST_SLOT : 0,
                           cst_point_add (cst_castle_point (cell), type->offset) };
    for (guint bit = 0; bit < type->n_bits; bit++)
      marker->number = marker->number * 2 + (bytes[CST_CASTLE_SIDE + bit] == BIT_SET);

    bytes[1] = bytes[3] = 0;
    if (kind != CST_MARKER_RAM)
      memset (bytes + CST_CASTLE_SIDE, 0, FOOTPRINT_WIDTH);
    return TRUE;
  }
  return FALSE;
}

void
cst_markers_scan (CstMarkers *markers, const CstCastle *castle)
{
  CstMarker found[CST_N_MARKER_KINDS][CST_MARKER_NUMBERS];
  guint16 present[CST_N_MARKER_KINDS] = { 0 }, clamped[CST_N_MARKER_KINDS] = { 0 };
  Plane plane = { 0 };

  memcpy (plane, castle->marker, sizeof castle->marker);
  cst_mask_init (&markers->strays, CST_CASTLE_SIZE);
  cst_mask_init (&markers->overflows, CST_CASTLE_SIZE);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstMarker marker;
    int written;
    guint bit;

    if (plane[cell] != DEFENDER && plane[cell] != ATTACKER)
      continue;
    if (!take_marker (plane, cell, &marker)) {
      markers->strays.cells[cell] = TRUE;
      continue;
    }

    written = marker.number;
    marker.number = MAX (MIN (written, types[marker.kind].n_numbers - 1), 0);
    bit = 1u << marker.number;
    if (written != marker.number)
      clamped[marker.kind] |= bit;
    if (present[marker.kind] & bit)
      (clamped[marker.kind] & bit ? &markers->overflows : &markers->strays)
        ->cells[first_cell (&found[marker.kind][marker.number])] = TRUE;
    present[marker.kind] |= bit;
    found[marker.kind][marker.number] = marker;
  }

  markers->n_items = 0;
  for (CstMarkerKind kind = 0; kind < CST_N_MARKER_KINDS; kind++)
    for (int number = 0; number < CST_MARKER_NUMBERS; number++)
      if (present[kind] >> number & 1)
        markers->items[markers->n_items++] = found[kind][number];
}

const CstMarker *
cst_markers_find (const CstMarkers *markers, CstMarkerKind kind, int number)
{
  for (guint i = 0; i < markers->n_items; i++)
    if (markers->items[i].kind == kind && markers->items[i].number == number)
      return &markers->items[i];

  return NULL;
}

const CstMarker *
cst_markers_find_post (const CstMarkers *markers, CstMarkerKind kind, int number)
{
  const CstMarker *post = NULL;

  for (int i = 0; i < CST_MARKER_NUMBERS && !post; i++)
    post = cst_markers_find (markers, kind, (number + i) % CST_MARKER_NUMBERS);
  return post;
}

gboolean
cst_markers_is_read (const CstMarkers *markers, const CstMarker *marker)
{
  int last = (int) g_bit_storage (types[marker->kind].used) - 1;
  const CstMarker *stand_in =
    cst_marker_is_post (marker->kind) ? cst_markers_find_post (markers, marker->kind, last) : NULL;

  return marker->kind != CST_MARKER_SPARE && (cst_marker_is_used (marker->kind, marker->number) ||
                                              (stand_in && stand_in->number == marker->number));
}

const CstMarker *
cst_markers_at (const CstMarkers *markers, CstPoint at)
{
  for (guint i = 0; i < markers->n_items; i++)
    if (cst_point_equal (markers->items[i].at, at))
      return &markers->items[i];

  return NULL;
}

const CstMarker *
cst_markers_find_overlap (const CstMarkers *markers, const CstMarker *marker)
{
  CstRect own = cst_marker_footprint (marker->kind, marker->at);

  for (const CstMarker *other = markers->items; other < markers->items + markers->n_items;
       other++) {
    CstRect theirs = cst_marker_footprint (other->kind, other->at);

    if (ABS (own.x - theirs.x) < FOOTPRINT_WIDTH && ABS (own.y - theirs.y) < FOOTPRINT_HEIGHT &&
        (other->kind != marker->kind || other->number != marker->number))
      return other;
  }
  return NULL;
}

guint
cst_markers_count (const CstMarkers *markers, CstMarkerKind kind)
{
  guint count = 0;

  for (guint i = 0; i < markers->n_items; i++)
    count += markers->items[i].kind == kind;
  return count;
}

int
cst_markers_next_number (const CstMarkers *markers, CstMarkerKind kind)
{
  for (int number = 0; number < types[kind].n_numbers; number++)
    if (cst_marker_is_used (kind, number) && !cst_markers_find (markers, kind, number))
      return number;

  return -1;
}

/* The plane's index for byte @i of a footprint, counted along its rows. */
static int
footprint_cell (int first, int i)
{
  return first + i / FOOTPRINT_WIDTH * CST_CASTLE_SIDE + i % FOOTPRINT_WIDTH;
}

static void
write_marker (CstCastle *castle, const CstMarker *marker)
{
  const CstMarkerType *type = &types[marker->kind];
  guint8 bytes[FOOTPRINT_WIDTH * FOOTPRINT_HEIGHT] = { type->side, type->code };

  if (is_start (type))
    bytes[2] = FIRST_SLOT + marker->number;
  for (guint bit = 0; bit < type->n_bits; bit++)
    if (marker->number >> (type->n_bits - 1 - bit) & 1)
      bytes[FOOTPRINT_WIDTH + bit] = BIT_SET;

  for (int i = 0; i < (int) sizeof bytes; i++)
    if (footprint_cell (first_cell (marker), i) < CST_CASTLE_CELLS)
      castle->marker[footprint_cell (first_cell (marker), i)] = bytes[i];
}

/* Zeroes the footprint at @first, but for the bytes that it shares with any of @markers. */
static void
wipe (CstCastle *castle, const CstMarkers *markers, int first)
{
  for (int i = 0; i < FOOTPRINT_WIDTH * FOOTPRINT_HEIGHT; i++) {
    int cell = footprint_cell (first, i);
    gboolean shared = FALSE;

    for (guint other = 0; other < markers->n_items && !shared; other++) {
      int offset = cell - first_cell (&markers->items[other]);

      shared = first_cell (&markers->items[other]) != first && offset >= 0 &&
               offset / CST_CASTLE_SIDE < FOOTPRINT_HEIGHT &&
               offset % CST_CASTLE_SIDE < FOOTPRINT_WIDTH;
    }
    if (cell < CST_CASTLE_CELLS && (i == 0 || !shared))
      castle->marker[cell] = 0;
  }
}

/* Wiping a marker may bring to light an earlier one of the same number, so this goes on until the
 * game would find none. */
void
cst_marker_remove (CstCastle *castle, CstMarkerKind kind, int number)
{
  for (;;) {
    const CstMarker *marker;
    CstMarkers markers;

    cst_markers_scan (&markers, castle);
    marker = cst_markers_find (&markers, kind, number);
    if (!marker)
      return;
    wipe (castle, &markers, first_cell (marker));
  }
}

void
cst_markers_sweep (CstCastle *castle)
{
  for (gboolean swept = TRUE; swept;) {
    CstMarkers markers;

    cst_markers_scan (&markers, castle);
    swept = FALSE;
    for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
      if (markers.strays.cells[cell] || markers.overflows.cells[cell]) {
        wipe (castle, &markers, cell);
        swept = TRUE;
      }
    }
  }
}

static gboolean
reads_back (const CstCastle *castle, const CstMarker *marker)
{
  const CstMarker *found;
  CstMarkers markers;

  cst_markers_scan (&markers, castle);
  found = cst_markers_find (&markers, marker->kind, marker->number);
  return found && cst_point_equal (found->at, marker->at);
}

gboolean
cst_marker_place (CstCastle *castle, CstMarker marker, GError **error)
{
  const CstMarker *other;
  CstMarkers markers;

  g_return_val_if_fail (marker.number >= 0 && marker.number < types[marker.kind].n_numbers, FALSE);

  if (!cst_marker_is_safe (marker.kind, marker.at))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("A marker at %d,%d would be too near the edge"),
                     marker.at.x, marker.at.y);

  cst_markers_scan (&markers, castle);
  other = cst_markers_find_overlap (&markers, &marker);
  if (other) {
    g_autofree char *name = cst_marker_dup_name (other);

    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("Too near “%s” at %d,%d: each marker takes up 4×2 cells"), name,
                     other->at.x, other->at.y);
  }

  cst_marker_remove (castle, marker.kind, marker.number);
  write_marker (castle, &marker);

  /* Only stray bytes nearby can make the game read it otherwise. */
  if (!reads_back (castle, &marker)) {
    cst_markers_sweep (castle);
    write_marker (castle, &marker);
  }
  return TRUE;
}

void
cst_markers_close_gaps (CstCastle *castle)
{
  CstMarkers markers;

  cst_markers_scan (&markers, castle);
  for (int next = 0; next < (int) markers.n_items && markers.items[next].kind == CST_MARKER_OIL;
       next++) {
    CstMarker marker = markers.items[next];

    if (marker.number != next) {
      cst_marker_remove (castle, marker.kind, marker.number);
      marker.number = next;
      write_marker (castle, &marker);
    }
  }
}

void
cst_markers_erase (CstCastle *castle, const CstMask *cells)
{
  gboolean left_gap = FALSE;
  CstMarkers markers;

  cst_markers_scan (&markers, castle);
  for (const CstMarker *marker = markers.items; marker < markers.items + markers.n_items;
       marker++) {
    if (cst_mask_get (cells, marker->at)) {
      cst_marker_remove (castle, marker->kind, marker->number);
      left_gap |= marker->kind == CST_MARKER_OIL;
    }
  }
  if (left_gap)
    cst_markers_close_gaps (castle);
}
