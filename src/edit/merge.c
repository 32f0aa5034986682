#include "edit/merge.h"

#include "edit/domain.h"
#include "edit/property.h"
#include "format/save-game.h"

/* Who changes more than one cell in so many has made another map or castle. */
#define ANOTHER_RECORD 4

typedef struct {
  const guint8 *base, *mine, *theirs;
  CstMergeChoice choice;
  gboolean is_mine_by_hand, is_theirs_by_hand; /* of the derived bytes */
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
    gboolean collides = !is_derived || (merge->is_mine_by_hand && merge->is_theirs_by_hand);

    takes_mine = collides ? merge->choice == CST_MERGE_KEEP_MINE : merge->is_mine_by_hand;
    merge->n_collisions += collides;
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

/* Whether its derived bytes are other than settling would have made them, as an imported minimap.
 */
static gboolean
is_derived_by_hand (const CstRecord *base, const CstRecord *record)
{
  const CstKindInfo *info = cst_kinds[record->id.kind];
  g_autoptr (CstRecord) settled = cst_record_copy (record);

  CST_FOR_PROPERTIES (row, &info->layout)
    for (guint i = 0; row->is_derived && i < cst_property_count (row); i++) {
      gsize offset = cst_property_offset ((CstPropertyRef){ row, row->first + i });

      memcpy (settled->bytes + offset, base->bytes + offset, row->size);
    }
  if (info->domain->settle)
    info->domain->settle (settled, base);
  return !cst_record_equal (settled, record);
}

/* Playing changes much of a save, and its game's id tells whether it is another. */
static gboolean
is_another (const CstRecord *base, const CstRecord *record)
{
  CstMask changed;

  cst_record_diff (base, record, &changed);
  return !record->save && cst_mask_count (&changed) * ANOTHER_RECORD >
                            (guint) (changed.size.width * changed.size.height);
}

static gboolean
has_rule (const GPtrArray *problems, const CstRule *rule)
{
  for (guint i = 0; i < problems->len; i++)
    if (((const CstProblem *) problems->pdata[i])->rule == rule)
      return TRUE;

  return FALSE;
}

/* A new list of the ids of the rules that only @merged breaks. */
static GStrv
list_newly_broken (const CstRecord *merged, const CstRecord *mine, const CstRecord *theirs,
                   CstSeverity severity)
{
  const CstDomain *domain = cst_domain_of (merged->id.kind);
  g_autoptr (GPtrArray) problems = cst_problems_find (domain, merged);
  g_autoptr (GPtrArray) known = cst_problems_find (domain, mine);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  g_ptr_array_extend_and_steal (known, cst_problems_find (domain, theirs));
  for (const CstRule *rule = domain->rules; rule && rule->id; rule++)
    if (rule->severity == severity && has_rule (problems, rule) && !has_rule (known, rule))
      g_strv_builder_add (ids, rule->id);
  return g_strv_builder_end (ids);
}

/* A saved game holds sums, such as an army's men, that neither side has right for the two. */
static void
count_again (CstRecord *merged, const CstRecord *mine, const CstRecord *theirs)
{
  g_auto (GStrv) ids = list_newly_broken (merged, mine, theirs, CST_SEVERITY_WARNING);

  cst_problems_fix (cst_domain_of (merged->id.kind), merged, CST_SEVERITY_WARNING,
                    (const char *const *) ids);
}

static CstRecord *
merge_parts (const CstRecord *base, const CstRecord *mine, const CstRecord *theirs,
             CstMergeChoice choice, guint *n_collisions)
{
  const CstKindInfo *info = cst_kinds[theirs->id.kind];
  g_autofree guint8 *is_done = g_malloc0 (info->layout.total_size);
  g_autoptr (GArray) unit = g_array_new (FALSE, FALSE, sizeof (gsize));
  CstRecord *result = cst_record_copy (theirs);
  Merge merge = { base->bytes,
                  mine->bytes,
                  theirs->bytes,
                  choice,
                  is_derived_by_hand (base, mine),
                  is_derived_by_hand (base, theirs),
                  result->bytes,
                  is_done,
                  unit };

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
  if (result->save)
    count_again (result, mine, theirs);
  *n_collisions = merge.n_collisions;
  return result;
}

CstRecord *
cst_record_merge (const CstRecord *base, const CstRecord *mine, const CstRecord *theirs,
                  CstMergeChoice choice, guint *n_collisions)
{
  gboolean is_only_mine = cst_record_equal (base, theirs) || cst_record_equal (mine, theirs);
  gboolean is_only_theirs = cst_record_equal (base, mine);
  CstRecord *result;

  if (!is_only_mine && !is_only_theirs && !is_another (base, mine) && !is_another (base, theirs))
    return merge_parts (base, mine, theirs, choice, n_collisions);

  *n_collisions = !is_only_mine && !is_only_theirs;
  result = cst_record_copy (theirs);
  if (is_only_mine || (!is_only_theirs && choice == CST_MERGE_KEEP_MINE))
    cst_record_replay (result, theirs, mine);
  return result;
}

/* Whether @one has raised or lost a subject, such as an army, of which @other changed a value. */
static gboolean
upsets_subject (const CstRecord *base, const CstRecord *one, const CstRecord *other)
{
  CST_FOR_PROPERTIES (row, cst_layout_of (base->id.kind))
    for (guint i = 0; row->exists && i < cst_property_count (row); i++) {
      CstPropertyRef ref = { row, row->first + i };
      gsize at = cst_property_offset (ref);

      if (row->exists (base, ref.index) != row->exists (one, ref.index) &&
          row->exists (other, ref.index) &&
          memcmp (other->bytes + at, base->bytes + at, row->size) != 0 &&
          memcmp (other->bytes + at, one->bytes + at, row->size) != 0)
        return TRUE;
    }
  return FALSE;
}

gboolean
cst_record_can_merge (const CstRecord *base, const CstRecord *mine, const CstRecord *theirs)
{
  if (!cst_save_is_same_game (base->save, theirs->save))
    return FALSE;
  if (cst_record_check_editable (base, NULL) && !cst_record_check_editable (theirs, NULL))
    return FALSE;
  if (!theirs->save || cst_record_equal (base, theirs))
    return TRUE;
  if (upsets_subject (base, theirs, mine) || upsets_subject (base, mine, theirs))
    return FALSE;

  for (CstMergeChoice choice = CST_MERGE_KEEP_MINE; choice <= CST_MERGE_KEEP_THEIRS; choice++) {
    guint n_collisions;
    g_autoptr (CstRecord) merged = cst_record_merge (base, mine, theirs, choice, &n_collisions);
    g_auto (GStrv) errors = list_newly_broken (merged, mine, theirs, CST_SEVERITY_ERROR);

    if (errors[0])
      return FALSE;
  }
  return TRUE;
}

void
cst_record_replay (CstRecord *record, const CstRecord *before, const CstRecord *after)
{
  for (gsize i = 0, size = cst_layout_of (record->id.kind)->total_size; i < size; i++)
    if (after->bytes[i] != before->bytes[i])
      record->bytes[i] = after->bytes[i];
}
