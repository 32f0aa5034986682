#include "store/place.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/map-parts.h"

/* A stretch of the record that lies in one piece in its file. */
typedef struct {
  gsize in_record, in_file, size;
} Piece;

/* `live` has the most: its cells, and two bytes of each county and realm. */
typedef struct {
  Piece items[1 + 2 * (CST_MAX_COUNTIES + CST_MAX_REALMS)];
  guint count;
} Pieces;

static void
add_piece (Pieces *pieces, gsize in_record, gsize in_file, gsize size)
{
  pieces->items[pieces->count++] = (Piece){ in_record, in_file, size };
}

static void
add_design (Pieces *pieces, GBytes *file, guint design)
{
  gsize offset;

  for (guint plane = 0; plane < 2; plane++)
    if (cst_design_file_locate (file, design, plane, &offset))
      add_piece (pieces, plane * CST_CASTLE_CELLS, offset, CST_CASTLE_CELLS);
}

static void
add_siege (Pieces *pieces, guint county, gboolean in_save)
{
  gsize size = offsetof (CstSiege, county_fields);

  add_piece (pieces, 0, (in_save ? CST_SAVE_SIEGE_BLOCKS : 0) + (county - 1) * size, size);
  if (in_save)
    add_piece (pieces, size, CST_SAVE_COUNTY (county) + CST_DAMAGE_FIELDS_START,
               CST_DAMAGE_FIELDS_SIZE);
}

static void
add_live (Pieces *pieces)
{
  add_piece (pieces, 0, CST_SAVE_LIVE_CELLS, offsetof (CstLive, owner));
  for (guint county = 1; county <= CST_MAX_COUNTIES; county++) {
    gsize start = CST_SAVE_COUNTY (county);

    add_piece (pieces, offsetof (CstLive, owner) + county, start + CST_COUNTY_OWNER, 1);
    add_piece (pieces, offsetof (CstLive, colour) + county, start + CST_COUNTY_COLOUR, 1);
  }
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    gsize start = CST_SAVE_REALM (realm);

    add_piece (pieces, offsetof (CstLive, counties_held) + realm, start + CST_REALM_COUNTIES_HELD,
               1);
    add_piece (pieces, offsetof (CstLive, most_held) + realm, start + CST_REALM_MOST_HELD, 1);
  }
}

static Pieces
find_pieces (CstPlace place, GBytes *file)
{
  Pieces pieces = { 0 };

  switch (place.id.kind) {
  case CST_KIND_MAP:
    add_piece (&pieces, 0, (gsize) place.id.index * CST_MAP_RECORD_SIZE, CST_MAP_RECORD_SIZE);
    break;
  case CST_KIND_CASTLE:
  case CST_KIND_SKIRMISH:
    add_design (&pieces, file, place.id.index);
    break;
  case CST_KIND_SIEGE:
    add_siege (&pieces, place.id.index, place.role == CST_ROLE_SAVE);
    break;
  case CST_KIND_LIVE:
    add_live (&pieces);
    break;
  case CST_KIND_BATTLE:
    add_piece (&pieces, 0, CST_SAVE_BATTLE_CELLS, sizeof (CstBattle));
    break;
  }
  return pieces;
}

gboolean
cst_place_equal (CstPlace a, CstPlace b)
{
  return a.file == b.file && cst_record_id_equal (a.id, b.id);
}

char *
cst_place_dup_key (CstPlace place, CstStage *stage)
{
  g_autofree char *file = cst_staged_dup_key (cst_stage_find (stage, place.file));
  g_autofree char *record = cst_record_id_to_string (place.id);

  return g_strconcat (file, ".", g_strdelimit (record, ":", '-'), NULL);
}

gboolean
cst_place_check (CstPlace place, CstStage *stage, GError **error)
{
  const CstStaged *file = cst_stage_find (stage, place.file);
  g_autofree char *name = NULL;

  if (!cst_role_check (place.role, file, error))
    return FALSE;
  if (place.id.kind != CST_KIND_MAP ||
      place.id.index < g_bytes_get_size (file->bytes) / CST_MAP_RECORD_SIZE)
    return TRUE;

  name = g_filename_display_name (file->path);
  return cst_fail (error, CST_ERROR_FORMAT, _ ("“%s” has %zu bytes, and ends before map:%u"), name,
                   g_bytes_get_size (file->bytes), place.id.index);
}

CstRecord *
cst_place_read (CstPlace place, CstStage *stage, GError **error)
{
  GBytes *file = cst_stage_find (stage, place.file)->bytes;
  CstRecord *record;
  Pieces pieces;

  if (!cst_place_check (place, stage, error))
    return NULL;

  record = cst_record_new (place.id);
  pieces = find_pieces (place, file);
  for (const Piece *piece = pieces.items; piece < pieces.items + pieces.count; piece++)
    memcpy (record->bytes + piece->in_record,
            (const guint8 *) g_bytes_get_data (file, NULL) + piece->in_file, piece->size);

  if (place.role == CST_ROLE_SAVE)
    record->save = g_bytes_ref (file);
  if (place.id.kind == CST_KIND_MAP)
    cst_map_parts_read (place, stage, &record->map);
  return record;
}

gboolean
cst_place_write (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes,
                 GError **error)
{
  CstStaged *file = cst_stage_find (stage, place.file);
  Pieces pieces;

  if (!cst_place_check (place, stage, error))
    return FALSE;

  pieces = find_pieces (place, file->bytes);
  for (const Piece *piece = pieces.items; piece < pieces.items + pieces.count; piece++)
    cst_staged_patch (file, piece->in_file, record->bytes + piece->in_record, piece->size);

  return place.id.kind != CST_KIND_MAP || cst_map_parts_write (place, stage, record, notes, error);
}
