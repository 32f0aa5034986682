#include "store/stored.h"

#include "edit/property.h"
#include "store/storage.h"

#define PLANE_PREFIX "planes."
/* Stands before the offset of one byte of a save, which version 1 held without a lasting name. */
#define SAVE_PREFIX "save."

/* Where a record has the bytes of one name: @count runs of @size, @stride apart. */
typedef struct {
  gsize offset, size, count, stride;
} View;

/* Where version 1 had each name: @count bytes, @stride apart. These rows are frozen. */
typedef struct {
  const char *kind, *name;
  gsize offset, count, stride;
  gsize in_save, stride_in_save; /* in place of a name */
} OldPart;

static const OldPart version_1[] = {
  { "map", "planes.flags", 0, 4096, 1 },
  { "map", "planes.bank", 4096, 4096, 1 },
  { "map", "planes.frame", 8192, 4096, 1 },
  { "map", "planes.part", 12288, 4096, 1 },
  { "map", "planes.marker", 16384, 4096, 1 },
  { "map", "planes.county", 20480, 4096, 1 },
  { "map", "planes.visible", 24576, 8385, 1 },
  { "map", "title", 32961, 256, 1 },
  { "map", "names", 33217, 4352, 1 },
  { "map", "minimap_county", 37569, 16384, 1 },
  { "map", "minimap_picture", 53953, 16384, 1 },
  { "map", "keep_minimap", 70337, 1, 1 },
  { "castle", "planes.frame", 0, 6400, 1 },
  { "castle", "planes.marker", 6400, 6400, 1 },
  { "skirmish", "planes.frame", 0, 6400, 1 },
  { "skirmish", "planes.marker", 6400, 6400, 1 },
  { "siege", "planes.frame", 0, 6400, 2 },
  { "siege", "planes.flags", 1, 6400, 2 },
  { "siege", "county_fields", 12800, 55, 1 },
  { "live", "planes.state", 0, 4096, 8 },
  { "live", "planes.flags", 1, 4096, 8 },
  { "live", "planes.bank", 2, 4096, 8 },
  { "live", "planes.frame", 3, 4096, 8 },
  { "live", "planes.part", 4, 4096, 8 },
  { "live", "planes.unit", 5, 4096, 8 },
  { "live", "planes.ground", 6, 4096, 8 },
  { "live", "planes.county", 7, 4096, 8 },
  { "live", NULL, 32769, 16, 1, 87117, 768 }, /* each county's owner */
  { "live", NULL, 32786, 16, 1, 87119, 768 }, /* and colour */
  { "live", NULL, 32803, 5, 1, 84625, 352 },  /* the counties that each realm holds */
  { "live", NULL, 32809, 5, 1, 84626, 352 },  /* and the most that it has held */
  { "battle", "planes.damage", 0, 6400, 8 },
  { "battle", "planes.flags", 1, 6400, 8 },
  { "battle", "planes.draw", 2, 6400, 8 },
  { "battle", "planes.frame", 3, 6400, 8 },
  { "battle", "planes.height", 4, 6400, 8 },
  { "battle", "planes.figure", 5, 6400, 8 },
  { "battle", "planes.missile", 6, 6400, 8 },
  { "battle", "planes.surface", 7, 6400, 8 },
};

#define FOR_OLD_PARTS(part, of_kind)                                                               \
  for (const OldPart *(part) = version_1; (part) < version_1 + G_N_ELEMENTS (version_1); (part)++) \
    if (g_str_equal ((part)->kind, cst_layout_of (of_kind)->name))

static View
view_plane (const CstPlane *plane)
{
  return (View){ plane->offset, 1, (gsize) plane->size.width * plane->size.height, plane->stride };
}

static View
view_row (const CstProperty *row)
{
  return (View){ row->offset, row->size, cst_property_count (row),
                 row->stride ? row->stride : row->size };
}

static View
view_in_save (const CstRecord *record, gsize in_save)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (CstPiece));

  if (record->save)
    cst_kinds[record->id.kind]->storage->locate ((CstPlace){ NULL, CST_ROLE_SAVE, record->id },
                                                 record->save, pieces);
  for (guint i = 0; i < pieces->len; i++) {
    const CstPiece *piece = &g_array_index (pieces, CstPiece, i);

    if (in_save - piece->in_file < piece->size)
      return (View){ piece->in_record + in_save - piece->in_file, 1, 1, 1 };
  }
  return (View){ 0 };
}

/* Empty for a name that the record does not have. */
static View
find_view (const CstRecord *record, const char *name)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  const CstPlane *plane = g_str_has_prefix (name, PLANE_PREFIX)
                            ? cst_layout_find_plane (layout, name + strlen (PLANE_PREFIX))
                            : NULL;

  if (plane)
    return view_plane (plane);
  if (g_str_has_prefix (name, SAVE_PREFIX))
    return view_in_save (record, g_ascii_strtoull (name + strlen (SAVE_PREFIX), NULL, 10));

  CST_FOR_PROPERTIES (row, layout)
    if (g_strcmp0 (row->key, name) == 0)
      return view_row (row);

  return (View){ 0 };
}

static gsize
offset_in (View view, gsize byte)
{
  return view.offset + byte / view.size * view.stride + byte % view.size;
}

static void
add_entry (GVariantBuilder *entries, const char *name, const guint8 *bytes, View view)
{
  gsize size = view.size * view.count;
  guint8 *packed = g_malloc (size);

  for (gsize i = 0; i < size; i++)
    packed[i] = bytes[offset_in (view, i)];
  g_variant_builder_add (
    entries, "{s@ay}", name,
    g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, packed, size, TRUE, g_free, packed));
}

GVariant *
cst_record_to_variant (const CstRecord *record)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  GVariantBuilder entries;

  g_variant_builder_init (&entries, G_VARIANT_TYPE (CST_STORED_TYPE));
  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++) {
    g_autofree char *name = g_strconcat (PLANE_PREFIX, plane->name, NULL);

    add_entry (&entries, name, record->bytes, view_plane (plane));
  }
  CST_FOR_PROPERTIES (row, layout)
    if (row->key)
      add_entry (&entries, row->key, record->bytes, view_row (row));

  return g_variant_builder_end (&entries);
}

CstRecord *
cst_record_from_variant (GVariant *stored, const CstRecord *on_disk)
{
  CstRecord *record = cst_record_copy (on_disk);
  GVariantIter entries;
  GVariant *value;
  const char *name;

  g_variant_iter_init (&entries, stored);
  while (g_variant_iter_loop (&entries, "{&s@ay}", &name, &value)) {
    View view = find_view (record, name);
    gsize size;
    const guint8 *bytes = g_variant_get_fixed_array (value, &size, 1);

    for (gsize i = 0; i < MIN (size, view.size * view.count); i++)
      record->bytes[offset_in (view, i)] = bytes[i];
  }
  return record;
}

char *
cst_record_dup_checksum (const CstRecord *record)
{
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, record->bytes,
                                      cst_layout_of (record->id.kind)->total_size);
}

static gsize
measure_version_1 (CstKind kind)
{
  gsize size = 0;

  FOR_OLD_PARTS (part, kind)
  {
    size = MAX (size, part->offset + (part->count - 1) * part->stride + 1);
  }
  return size;
}

static void
add_old_part (GVariantBuilder *entries, const OldPart *part, const guint8 *bytes)
{
  if (part->name)
    add_entry (entries, part->name, bytes, (View){ part->offset, 1, part->count, part->stride });

  for (gsize i = 0; !part->name && i < part->count; i++) {
    g_autofree char *name =
      g_strdup_printf (SAVE_PREFIX "%zu", part->in_save + i * part->stride_in_save);

    add_entry (entries, name, bytes, (View){ part->offset + i, 1, 1, 1 });
  }
}

GVariant *
cst_stored_from_version_1 (CstKind kind, GVariant *bytes)
{
  GVariantBuilder entries;

  if (g_variant_get_size (bytes) != measure_version_1 (kind))
    return NULL;

  g_variant_builder_init (&entries, G_VARIANT_TYPE (CST_STORED_TYPE));
  FOR_OLD_PARTS (part, kind)
  {
    add_old_part (&entries, part, g_variant_get_data (bytes));
  }
  return g_variant_ref_sink (g_variant_builder_end (&entries));
}

static void
gather_old_part (const OldPart *part, const CstRecord *record, guint8 *bytes)
{
  View named = part->name ? find_view (record, part->name) : (View){ 0 };

  for (gsize i = 0; i < part->count; i++) {
    View view =
      part->name ? named : view_in_save (record, part->in_save + i * part->stride_in_save);
    gsize byte = part->name ? i : 0;

    if (byte < view.size * view.count)
      bytes[part->offset + i * part->stride] = record->bytes[offset_in (view, byte)];
  }
}

char *
cst_record_dup_checksum_1 (const CstRecord *record)
{
  gsize size = measure_version_1 (record->id.kind);
  g_autofree guint8 *bytes = g_malloc0 (size);

  FOR_OLD_PARTS (part, record->id.kind)
  {
    gather_old_part (part, record, bytes);
  }
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, bytes, size);
}
