#include "edit/merge.h"

#include "edit/domain.h"
#include "edit/property.h"

typedef struct {
  const guint8 *base, *mine, *theirs;
  CstMergeChoice choice;
  guint8 *result;
  guint8 *is_done; /* for each byte */
  GArray *unit;    /* the offsets of the bytes that go together */
  guint n_collisions;
} Merge;

static void
add_bytes (Merge *merge, gsize start, gsize size)
{
  for (gsize offset = start; offset < start + size; offset++)
    if (!merge->is_done[offset])
      g_array_append_val (merge->unit, offset);
}

static gboolean
differs (const Merge *merge, const guint8 *a, const guint8 *b)
{
  for (guint i = 0; i < merge->unit->len; i++)
    if (a[g_array_index (merge->unit, gsize, i)] != b[g_array_index (merge->unit, gsize, i)])
      return TRUE;

  return FALSE;
}

static void
close_unit (Merge *merge, gboolean is_derived)
{
  gboolean takes_mine = differs (merge, merge->base, merge->mine);

  if (takes_mine && differs (merge, merge->base, merge->theirs) &&
      differs (merge, merge->mine, merge->theirs)) {
    takes_mine = !is_derived && merge->choice == CST_MERGE_KEEP_MINE;
    merge->n_collisions += !is_derived;
  }

  for (guint i = 0; i < merge->unit->len; i++) {
    gsize offset = g_array_index (merge->unit, gsize, i);

    merge->is_done[offset] = TRUE;
    if (takes_mine)
      merge->result[offset] = merge->mine[offset];
  }
  g_array_set_size (merge->unit, 0);
}

static void
merge_cells (Merge *merge, const CstLayout *layout)
{
  for (int cell = 0; cell < layout->size.width * layout->size.height; cell++) {
    for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
      if (cst_layout_is_on_grid (layout, plane))
        add_bytes (merge, plane->offset + cell * plane->stride, 1);
    close_unit (merge, FALSE);
  }
}

static void
merge_row (Merge *merge, const CstProperty *row)
{
  for (guint i = 0; i < cst_property_count (row); i++) {
    add_bytes (merge, cst_property_offset ((CstPropertyRef){ row, row->first + i }), row->size);
    if (!row->is_derived)
      close_unit (merge, FALSE);
  }
  close_unit (merge, TRUE);
}

CstRecord *
cst_record_merge (const CstRecord *base, const CstRecord *mine, const CstRecord *theirs,
                  CstMergeChoice choice, guint *n_collisions)
{
  const CstKindInfo *info = cst_kinds[theirs->id.kind];
  g_autofree guint8 *is_done = g_malloc0 (info->layout.total_size);
  g_autoptr (GArray) unit = g_array_new (FALSE, FALSE, sizeof (gsize));
  CstRecord *result = cst_record_copy (theirs);
  Merge merge = { base->bytes, mine->bytes, theirs->bytes, choice, result->bytes, is_done, unit };

  merge_cells (&merge, &info->layout);
  CST_FOR_PROPERTIES (row, &info->layout)
    if (row->name || row->is_derived)
      merge_row (&merge, row);
  for (gsize offset = 0; offset < info->layout.total_size; offset++) {
    add_bytes (&merge, offset, 1);
    close_unit (&merge, FALSE);
  }

  if (info->domain->settle)
    info->domain->settle (result, theirs);
  *n_collisions = merge.n_collisions;
  return result;
}
