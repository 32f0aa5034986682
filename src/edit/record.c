#include "edit/record.h"

#include "format/bytes.h"

static gsize
size_of (CstKind kind)
{
  return offsetof (CstRecord, bytes) + cst_layout_of (kind)->total_size;
}

CstRecord *
cst_record_new (CstRecordId id)
{
  CstRecord *record = g_atomic_rc_box_alloc0 (size_of (id.kind));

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

  return g_atomic_rc_box_dup (size_of (record->id.kind), (CstRecord *) record);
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
  return memcmp (a->bytes, b->bytes, cst_layout_of (a->id.kind)->total_size) == 0;
}

gboolean
cst_record_is_unused (const CstRecord *record)
{
  gsize size = cst_kinds[record->id.kind]->used_size;

  return size > 0 && cst_bytes_are_zero (record->bytes, size);
}

gboolean
cst_record_is_free_slot (const CstRecord *record)
{
  return cst_kinds[record->id.kind]->has_free_slots && cst_record_is_unused (record);
}

const CstRecord *
cst_record_find_played_map (const CstRecord *record, const CstFinder *finder)
{
  const guint8 *save = record->save ? g_bytes_get_data (record->save, NULL) : NULL;

  return save ? cst_finder_find (
                  finder, (CstRecordId){ CST_KIND_MAP, cst_read_u32 (save + CST_SAVE_MAP_SLOT) })
              : NULL;
}

char *
cst_record_dup_title (const CstRecord *record)
{
  return cst_kinds[record->id.kind]->dup_title (record, NULL);
}

void
cst_record_diff (const CstRecord *a, const CstRecord *b, CstMask *changed)
{
  const CstLayout *layout = cst_layout_of (a->id.kind);

  cst_mask_init (changed, layout->size);
  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++) {
    if (!cst_layout_is_on_grid (layout, plane))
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

const char *
cst_record_explain_gaps (const CstRecord *record)
{
  const CstKindInfo *kind = cst_kinds[record->id.kind];

  return kind->explain_gaps ? kind->explain_gaps (record) : NULL;
}
