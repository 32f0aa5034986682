/* A campaign map: its planes and properties, and where they lie. */
#include <glib/gi18n-lib.h>

#include "campaign/domain.h"
#include "campaign/kinds.h"
#include "campaign/paint/counties.h"
#include "edit/property.h"
#include "format/bytes.h"
#include "store/map-parts.h"

/* clang-format off */
#define GRID { CST_MAP_SIDE, CST_MAP_SIDE }
/* clang-format on */

static const CstPlane planes[] = {
  CST_PLANE (CstMap, flags, GRID),
  CST_PLANE (CstMap, bank, GRID),
  CST_PLANE (CstMap, frame, GRID),
  CST_PLANE (CstMap, part, GRID),
  CST_PLANE (CstMap, marker, GRID),
  CST_PLANE (CstMap, county, GRID),
  { "visible", { CST_LATTICE_COLUMNS, CST_LATTICE_ROWS }, offsetof (CstMap, visible), 1 },
};

static gboolean
has_county (const CstRecord *record, guint county)
{
  return memchr (record->map.county, (int) county, sizeof record->map.county) != NULL;
}

static char *
dup_county_name (const CstRecord *record, guint county)
{
  return county > 0 ? cst_map_dup_county_name (&record->map, county)
                    : g_strdup (_ ("Outside land"));
}

static gint64
get_start (const CstRecord *record, CstPropertyRef ref)
{
  return cst_map_get_start (&record->map, ref.index);
}

static gboolean
set_start (CstRecord *record, CstPropertyRef ref, gint64 start, GError **error)
{
  return cst_map_set_start (&record->map, ref.index, start, error);
}

/* A county may be named before it is painted. */
static const CstProperty properties[] = {
  { "title", N_ ("Title"), CST_PROPERTY_TEXT, 1, CST_NAME_SIZE - 1, .key = "title",
    CST_MEMBER (CstMap, title) },
  { "county.N.name", N_ ("Name"), CST_PROPERTY_TEXT, 1, CST_NAME_SIZE - 1, 0, CST_MAX_COUNTIES + 1,
    .key = "names", CST_MEMBER (CstMap, names[0]), .dup_subject = dup_county_name },
  { "county.N.start", N_ ("Start"), CST_PROPERTY_NUMBER, 0, CST_MAX_STARTS, 1, CST_MAX_COUNTIES,
    .choices = (const char *const[]){ "none", NULL },
    .choice_labels = (const char *const[]){ N_ ("None"), NULL }, .exists = has_county,
    .dup_subject = dup_county_name, .get = get_start, .set = set_start },
  { "keep-minimap", N_ ("Keep the minimap"), CST_PROPERTY_SWITCH, .key = "keep_minimap",
    CST_MEMBER (CstMap, keep_minimap) },
  { CST_BYTES ("minimap_county", CstMap, minimap.county, CST_MINIMAP_SIDE), .is_derived = TRUE },
  { CST_BYTES ("minimap_picture", CstMap, minimap.picture, CST_MINIMAP_SIDE), .is_derived = TRUE },
  { 0 },
};

static guint
count (CstRole role, GBytes *file)
{
  return g_bytes_get_size (file) / CST_MAP_RECORD_SIZE;
}

static void
locate (CstPlace place, GBytes *file, GArray *pieces)
{
  cst_pieces_add (pieces, 0, (gsize) place.id.index * CST_MAP_RECORD_SIZE, CST_MAP_RECORD_SIZE);
}

static const CstStorage storage = {
  .role = CST_ROLE_MAPS,
  .count = count,
  .locate = locate,
  .read_parts = cst_map_parts_read,
  .write_parts = cst_map_parts_write,
  .part_ends = (const gsize[]){ offsetof (CstMap, title), offsetof (CstMap, minimap),
                                offsetof (CstMap, keep_minimap), sizeof (CstMap) },
};

static char *
dup_title (const CstRecord *record, const CstFinder *finder)
{
  if (*record->map.title.text)
    return cst_name_dup (&record->map.title);

  return g_strdup_printf (_ ("Map %u"), record->id.index);
}

static char *
dup_directions (const CstRecord *record, const char *file)
{
  g_autofree char *title = dup_title (record, NULL);

  if (record->id.index >= CST_LISTED_SLOTS)
    return g_strdup_printf (_ ("The game never lists slots from %d up."), CST_LISTED_SLOTS);

  return g_strdup_printf (
    _ ("Choose Single Player, then Custom Game, and pick “%s” from the maps."), title);
}

/* A map exported from a lone L2_maps.dat has neither names nor a minimap, and must not wipe the
 * slot's. */
static void
fill_gaps (CstRecord *imported, const CstRecord *old)
{
  CstMap *map = &imported->map;
  const CstMap *slot = &old->map;

  if (!map->title.text[0])
    map->title = slot->title;
  if (cst_bytes_are_zero ((const guint8 *) map->names, sizeof map->names))
    memcpy (map->names, slot->names, sizeof map->names);
  if (cst_bytes_are_zero ((const guint8 *) &map->minimap, sizeof map->minimap))
    map->minimap = slot->minimap;
}

const CstKindInfo cst_map_kind = {
  .layout = { "map", GRID, planes, G_N_ELEMENTS (planes), CST_MAP_RECORD_SIZE, sizeof (CstMap),
              properties },
  .domain = &cst_map_domain,
  .storage = &storage,
  .last = G_MAXUINT16,
  .section = CST_SECTION_MAPS,
  .heading = N_ ("Maps"),
  .projection = CST_PROJECTION_ISOMETRIC,
  .family = CST_KIND_MAP,
  .exports = CST_EXPORT_MOD | CST_EXPORT_TILED,
  .is_map = TRUE,
  .used_size = offsetof (CstMap, visible),
  .unused_label = N_ ("empty"),
  .has_free_slots = TRUE,
  .dup_title = dup_title,
  .dup_directions = dup_directions,
  .fill_gaps = fill_gaps,
};
