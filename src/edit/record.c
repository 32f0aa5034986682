#include "edit/record.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"
#include "format/error.h"

/* clang-format off */
#define MAP_SIZE { CST_MAP_SIDE, CST_MAP_SIDE }
#define CASTLE_SIZE { CST_CASTLE_SIDE, CST_CASTLE_SIDE }
#define PLANE(Type, field, size) { #field, size, offsetof (Type, field), 1 }
#define INTERLEAVED(Cell, field, size) { #field, size, offsetof (Cell, field), sizeof (Cell) }
/* clang-format on */

static const CstPlane map_planes[] = {
  PLANE (CstMap, flags, MAP_SIZE),
  PLANE (CstMap, bank, MAP_SIZE),
  PLANE (CstMap, frame, MAP_SIZE),
  PLANE (CstMap, part, MAP_SIZE),
  PLANE (CstMap, marker, MAP_SIZE),
  PLANE (CstMap, county, MAP_SIZE),
  { "visible", { CST_LATTICE_COLUMNS, CST_LATTICE_ROWS }, offsetof (CstMap, visible), 1 },
};

static const CstPlane castle_planes[] = {
  PLANE (CstCastle, frame, CASTLE_SIZE),
  PLANE (CstCastle, marker, CASTLE_SIZE),
};

static const CstPlane siege_planes[] = {
  INTERLEAVED (CstSiegeCell, frame, CASTLE_SIZE),
  INTERLEAVED (CstSiegeCell, flags, CASTLE_SIZE),
};

static const CstPlane live_planes[] = {
  INTERLEAVED (CstLiveCell, state, MAP_SIZE),  INTERLEAVED (CstLiveCell, flags, MAP_SIZE),
  INTERLEAVED (CstLiveCell, bank, MAP_SIZE),   INTERLEAVED (CstLiveCell, frame, MAP_SIZE),
  INTERLEAVED (CstLiveCell, part, MAP_SIZE),   INTERLEAVED (CstLiveCell, unit, MAP_SIZE),
  INTERLEAVED (CstLiveCell, ground, MAP_SIZE), INTERLEAVED (CstLiveCell, county, MAP_SIZE),
};

static const CstPlane battle_planes[] = {
  INTERLEAVED (CstBattleCell, damage, CASTLE_SIZE),
  INTERLEAVED (CstBattleCell, flags, CASTLE_SIZE),
  INTERLEAVED (CstBattleCell, draw, CASTLE_SIZE),
  INTERLEAVED (CstBattleCell, frame, CASTLE_SIZE),
  INTERLEAVED (CstBattleCell, height, CASTLE_SIZE),
  INTERLEAVED (CstBattleCell, figure, CASTLE_SIZE),
  INTERLEAVED (CstBattleCell, missile, CASTLE_SIZE),
  INTERLEAVED (CstBattleCell, surface, CASTLE_SIZE),
};

static const CstLayout layouts[CST_N_KINDS] = {
  [CST_KIND_MAP] = { "map", MAP_SIZE, map_planes, G_N_ELEMENTS (map_planes), CST_MAP_RECORD_SIZE,
                     sizeof (CstMap) },
  [CST_KIND_CASTLE] = { "castle", CASTLE_SIZE, castle_planes, G_N_ELEMENTS (castle_planes),
                        sizeof (CstCastle), sizeof (CstCastle) },
  [CST_KIND_SKIRMISH] = { "skirmish", CASTLE_SIZE, castle_planes, G_N_ELEMENTS (castle_planes),
                          sizeof (CstCastle), sizeof (CstCastle) },
  [CST_KIND_SIEGE] = { "siege", CASTLE_SIZE, siege_planes, G_N_ELEMENTS (siege_planes),
                       offsetof (CstSiege, county_fields), sizeof (CstSiege) },
  [CST_KIND_LIVE] = { "live", MAP_SIZE, live_planes, G_N_ELEMENTS (live_planes),
                      offsetof (CstLive, owner), sizeof (CstLive) },
  [CST_KIND_BATTLE] = { "battle", CASTLE_SIZE, battle_planes, G_N_ELEMENTS (battle_planes),
                        sizeof (CstBattle), sizeof (CstBattle) },
};

G_STATIC_ASSERT (sizeof (CstBattle) <= sizeof (CstMap) && sizeof (CstLive) <= sizeof (CstMap));

/* A kind whose last index is 0 has one record, which is written without a number. */
static const struct {
  guint first, last;
} index_ranges[CST_N_KINDS] = {
  [CST_KIND_MAP] = { 0, G_MAXUINT16 },
  [CST_KIND_CASTLE] = { 0, CST_N_CASTLES - 1 },
  [CST_KIND_SKIRMISH] = { 0, CST_N_SKIRMISHES - 1 },
  [CST_KIND_SIEGE] = { 1, CST_N_SIEGES },
};

const CstLayout *
cst_layout_of (CstKind kind)
{
  return &layouts[kind];
}

const CstPlane *
cst_layout_find_plane (const CstLayout *layout, const char *name)
{
  for (guint i = 0; i < layout->n_planes; i++)
    if (g_str_equal (layout->planes[i].name, name))
      return &layout->planes[i];

  return NULL;
}

gboolean
cst_record_id_parse (CstRecordId *id, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);

  for (CstKind kind = 0; parts[0] && kind < CST_N_KINDS; kind++) {
    guint first = index_ranges[kind].first;
    guint last = index_ranges[kind].last;
    guint64 index = 0;

    if (!g_str_equal (parts[0], layouts[kind].name) || (last > 0) != (parts[1] != NULL))
      continue;
    if (parts[1] && !g_ascii_string_to_unsigned (parts[1], 10, first, last, &index, NULL))
      return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” needs a number from %u to %u"), text, first,
                       last);

    *id = (CstRecordId){ kind, (guint) index };
    return TRUE;
  }

  return cst_fail (error, CST_ERROR_USAGE,
                   _ ("“%s” is not a record; use map:N, castle:N, skirmish:N, siege:N, live or "
                      "battle"),
                   text);
}

char *
cst_record_id_to_string (CstRecordId id)
{
  if (index_ranges[id.kind].last == 0)
    return g_strdup (layouts[id.kind].name);

  return g_strdup_printf ("%s:%u", layouts[id.kind].name, id.index);
}

gboolean
cst_record_id_equal (CstRecordId a, CstRecordId b)
{
  return a.kind == b.kind && a.index == b.index;
}

gboolean
cst_record_id_is_design (CstRecordId id)
{
  return id.kind == CST_KIND_CASTLE || id.kind == CST_KIND_SKIRMISH;
}

CstMaterial
cst_record_id_material (CstRecordId id)
{
  guint wooden_slots = id.kind == CST_KIND_SKIRMISH ? 4 : 2;

  return id.index < wooden_slots ? CST_MATERIAL_WOOD : CST_MATERIAL_STONE;
}

CstRecord *
cst_record_new (CstRecordId id)
{
  CstRecord *record = g_atomic_rc_box_new0 (CstRecord);

  record->id = id;
  return record;
}

CstRecord *
cst_record_copy (const CstRecord *record)
{
  if (record->save)
    g_bytes_ref (record->save);
  if (record->companion)
    cst_record_ref (record->companion);

  return g_atomic_rc_box_dup (sizeof *record, (CstRecord *) record);
}

CstRecord *
cst_record_ref (const CstRecord *record)
{
  return g_atomic_rc_box_acquire ((CstRecord *) record);
}

static void
drop_context (gpointer data)
{
  CstRecord *record = data;

  g_clear_pointer (&record->save, g_bytes_unref);
  g_clear_pointer (&record->companion, cst_record_unref);
}

void
cst_record_unref (CstRecord *record)
{
  g_atomic_rc_box_release_full (record, drop_context);
}

void
cst_record_assign (CstRecord **slot, const CstRecord *record)
{
  g_autoptr (CstRecord) previous = *slot;

  *slot = record ? cst_record_ref (record) : NULL;
}

gboolean
cst_record_equal (const CstRecord *a, const CstRecord *b)
{
  return memcmp (a->bytes, b->bytes, layouts[a->id.kind].total_size) == 0;
}

gboolean
cst_record_is_unused (const CstRecord *record)
{
  if (record->id.kind == CST_KIND_MAP)
    return cst_bytes_are_zero (record->bytes, offsetof (CstMap, visible));

  return !cst_record_id_is_design (record->id) &&
         cst_bytes_are_zero (record->bytes, layouts[record->id.kind].planes_size);
}

void
cst_record_diff (const CstRecord *a, const CstRecord *b, CstMask *changed)
{
  const CstLayout *layout = cst_layout_of (a->id.kind);

  cst_mask_init (changed, layout->size);
  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++) {
    if (plane->size.width != layout->size.width)
      continue;

    for (int cell = 0; cell < plane->size.width * plane->size.height; cell++) {
      gsize offset = plane->offset + cell * plane->stride;

      changed->cells[cell] |= a->bytes[offset] != b->bytes[offset];
    }
  }
}

static gsize
offset_of (const CstPlane *plane, CstPoint at)
{
  g_assert (cst_size_contains (plane->size, at));

  return plane->offset + (at.y * plane->size.width + at.x) * plane->stride;
}

guint8
cst_record_get (const CstRecord *record, const CstPlane *plane, CstPoint at)
{
  return record->bytes[offset_of (plane, at)];
}

void
cst_record_set (CstRecord *record, const CstPlane *plane, CstPoint at, guint8 value)
{
  record->bytes[offset_of (plane, at)] = value;
}
