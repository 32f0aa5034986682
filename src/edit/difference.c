#include "edit/difference.h"

#include <glib/gi18n-lib.h>

#include "edit/domain.h"

/* Between the parts of a domain's summary of a cell. */
#define SEPARATOR " · "

static void
free_difference (gpointer data)
{
  g_free (((CstDifference *) data)->text);
  g_free (data);
}

/* Takes @text over. */
static CstDifference *
add (GPtrArray *list, char *text)
{
  CstDifference *difference = g_new (CstDifference, 1);

  *difference = (CstDifference){ text, CST_NOWHERE };
  g_ptr_array_add (list, difference);
  return difference;
}

static gboolean
has_text (gconstpointer difference, gconstpointer text)
{
  return g_str_equal (((const CstDifference *) difference)->text, text);
}

/* The one line that says @text, which is taken over. */
static CstDifference *
add_once (GPtrArray *list, char *text)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (list, text, has_text, &index))
    return add (list, text);

  g_free (text);
  return list->pdata[index];
}

static gboolean
is_missing (const CstRecord *record, CstPropertyRef ref)
{
  return ref.row->exists && !ref.row->exists (record, ref.index);
}

/* A county has a name before it has land, but that it got one goes without saying. */
static gboolean
is_of_a_newcomer (const CstRecord *before, const CstRecord *after, CstPropertyRef ref)
{
  for (const CstProperty *row = cst_layout_of (after->id.kind)->properties;
       ref.row->dup_subject && !ref.row->exists && row->name; row++)
    if (row->dup_subject == ref.row->dup_subject && row->exists &&
        !row->exists (before, ref.index) && row->exists (after, ref.index))
      return TRUE;

  return FALSE;
}

static void
compare_value (GPtrArray *list, const CstRecord *before, const CstRecord *after, CstPropertyRef ref)
{
  g_autofree char *old = cst_property_dup_shown (before, ref);
  g_autofree char *new = cst_property_dup_shown (after, ref);
  g_autofree char *label = NULL;

  if (g_str_equal (old, new) ||
      (ref.row->type == CST_PROPERTY_TEXT && is_of_a_newcomer (before, after, ref)))
    return;

  label = cst_property_dup_label (before, ref);
  /* Translators: a value's name, what it was and what it is now. */
  add (list, g_strdup_printf (_ ("%s changed from “%s” to “%s”"), label, old, new))->ref = ref;
}

static void
compare_properties (GPtrArray *list, const CstRecord *before, const CstRecord *after)
{
  g_autoptr (GArray) old = cst_properties_list (before);
  g_autoptr (GArray) new = cst_properties_list (after);

  for (guint i = 0; i < old->len + new->len; i++) {
    gboolean is_old = i < old->len;
    CstPropertyRef ref =
      g_array_index (is_old ? old : new, CstPropertyRef, is_old ? i : i - old->len);
    g_autofree char *subject = NULL;

    /* A sum only repeats the changes that it is made of. */
    if (ref.row->is_read_only && ref.row->get)
      continue;

    if (!is_missing (is_old ? after : before, ref)) {
      if (is_old)
        compare_value (list, before, after, ref);
    } else if (ref.row->dup_subject) {
      subject = ref.row->dup_subject (is_old ? before : after, ref.index);
      /* Translators: a county, a lord or an army. */
      add_once (list, g_strdup_printf (is_old ? _ ("Removed: %s") : _ ("Added: %s"), subject));
    }
  }
}

/* The parts of @summary that @other lacks. */
static char *
dup_own_parts (const char *summary, const char *other)
{
  g_auto (GStrv) parts = g_strsplit (summary, SEPARATOR, -1);
  g_auto (GStrv) others = g_strsplit (other, SEPARATOR, -1);
  GString *own = g_string_new (NULL);

  for (char **part = parts; *part; part++)
    if (!g_strv_contains ((const char *const *) others, *part))
      g_string_append_printf (own, "%s%s", own->len > 0 ? SEPARATOR : "", *part);
  return g_string_free (own, FALSE);
}

static char *
describe_cell (const CstRecord *before, const CstRecord *after, CstPoint at)
{
  const CstDomain *domain = cst_domain_of (after->id.kind);
  g_autofree char *old = domain->summarize (before, at);
  g_autofree char *new = domain->summarize (after, at);
  g_autofree char *lost = dup_own_parts (old, new);
  g_autofree char *gained = dup_own_parts (new, old);

  if (*lost && *gained)
    return g_strdup_printf ("%s → %s", lost, gained);
  if (*lost || *gained)
    return g_strdup_printf (*lost ? _ ("Removed: %s") : _ ("Added: %s"), *lost ? lost : gained);

  return g_strdup (_ ("The same thing, drawn differently"));
}

/* Equal for cells whose bytes and classes are, so that each is put into words only once. */
static guint64
fingerprint (const CstRecord *record, const guint16 *classes, CstPoint at, guint64 print)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  const guint64 prime = G_GUINT64_CONSTANT (0x100000001B3);

  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
    if (cst_layout_is_on_grid (layout, plane) && !g_str_equal (plane->name, "frame"))
      print = (print ^ cst_record_get (record, plane, at)) * prime;
  return (print ^ classes[at.y * layout->size.width + at.x]) * prime;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (int) (*(CstDifference *const *) b)->n_cells -
         (int) (*(CstDifference *const *) a)->n_cells;
}

static GPtrArray *
group_cells (const CstRecord *before, const CstRecord *after)
{
  const CstDomain *domain = cst_domain_of (after->id.kind);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func (free_difference);
  guint16 classes[2][CST_GRID_MAX_CELLS] = { 0 };
  CstMask changed;

  cst_record_diff (before, after, &changed);
  domain->classify (before, NULL, classes[0]);
  domain->classify (after, NULL, classes[1]);
  for (int cell = 0; cell < changed.size.width * changed.size.height; cell++) {
    CstPoint at = { cell % changed.size.width, cell / changed.size.width };
    guint64 print = fingerprint (after, classes[1], at, fingerprint (before, classes[0], at, 1));
    CstDifference *group = g_hash_table_lookup (known, &print);

    if (!changed.cells[cell])
      continue;
    if (!group) {
      group = add_once (groups, describe_cell (before, after, at));
      g_hash_table_insert (known, g_memdup2 (&print, sizeof print), group);
    }
    if (group->n_cells++ == 0)
      group->at = at;
  }
  g_ptr_array_sort (groups, compare_sizes);
  return groups;
}

static void
compare_cells (GPtrArray *list, const CstRecord *before, const CstRecord *after)
{
  /* Under today's names, so that a renamed county's cells do not seem to have changed hands. */
  g_autoptr (CstRecord) old_cells = cst_record_copy (after);
  GPtrArray *groups;

  memcpy (old_cells->bytes, before->bytes, cst_layout_of (after->id.kind)->planes_size);
  groups = group_cells (old_cells, after);
  for (guint i = 0; i < groups->len; i++) {
    CstDifference *group = groups->pdata[i];
    g_autofree char *change = group->text;

    group->text = g_strdup_printf (ngettext ("%s (%u cell)", "%s (%u cells)", group->n_cells),
                                   change, group->n_cells);
  }
  g_ptr_array_extend_and_steal (list, groups);
}

static void
compare_surround (GPtrArray *list, const CstRecord *before, const CstRecord *after)
{
  const CstLayout *layout = cst_layout_of (after->id.kind);

  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
    if (!cst_layout_is_on_grid (layout, plane) &&
        memcmp (before->bytes + plane->offset, after->bytes + plane->offset,
                plane->size.width * plane->size.height) != 0)
      add (list, g_strdup (_ ("The surroundings changed")));
}

GPtrArray *
cst_differences_list (const CstRecord *before, const CstRecord *after)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (free_difference);

  g_return_val_if_fail (before->id.kind == after->id.kind, list);

  if (cst_record_equal (before, after))
    return list;
  if (cst_record_is_free_slot (before) != cst_record_is_free_slot (after)) {
    add (list, g_strdup (cst_record_is_free_slot (before) ? _ ("This is new: the slot was empty")
                                                          : _ ("The slot has been emptied")));
    return list;
  }

  compare_properties (list, before, after);
  compare_cells (list, before, after);
  compare_surround (list, before, after);
  if (list->len == 0)
    add (list, g_strdup (_ ("Something changed that is not shown here, such as the minimap")));
  return list;
}

char *
cst_differences_summarize (const GPtrArray *differences, guint most)
{
  GString *text = g_string_new (NULL);
  guint n_left = differences->len - MIN (most, differences->len);

  for (guint i = 0; i < differences->len - n_left; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            ((CstDifference *) differences->pdata[i])->text);
  if (n_left > 0) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, ngettext ("and %u more change", "and %u more changes", n_left),
                            n_left);
  }
  return g_string_free (text, FALSE);
}

gboolean
cst_kind_reverts_cells (CstKind kind)
{
  return cst_domain_of (kind)->paste || cst_kinds[kind]->as_design;
}

static void
copy_cells (CstRecord *record, const CstRecord *source, const CstMask *cells)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);

  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
    for (CstPoint at = { 0 }; cst_layout_is_on_grid (layout, plane) && at.y < plane->size.height;
         at.y++)
      for (at.x = 0; at.x < plane->size.width; at.x++)
        if (cst_mask_get (cells, at))
          cst_record_set (record, plane, at, cst_record_get (source, plane, at));
}

static gboolean
has_change_beside (const CstMask *changed, const CstMask *selection)
{
  for (int cell = 0; cell < changed->size.width * changed->size.height; cell++) {
    CstPoint at = { cell % changed->size.width, cell / changed->size.width };

    for (guint i = 0;
         changed->cells[cell] && !selection->cells[cell] && i < G_N_ELEMENTS (cst_around); i++)
      if (cst_mask_get (selection, cst_point_add (at, cst_around[i])))
        return TRUE;
  }
  return FALSE;
}

/* Where the selection cuts through a change, the original is pasted like any clip, which sees to
 * whole buildings and to the seams. Otherwise its very bytes come back. */
gboolean
cst_record_revert_cells (CstRecord *record, const CstRecord *original, const CstMask *selection,
                         GError **error)
{
  const CstDomain *domain = cst_domain_of (record->id.kind);
  g_autoptr (CstClip) clip = NULL;
  CstMask changed;

  g_return_val_if_fail (cst_kind_reverts_cells (record->id.kind), FALSE);

  cst_record_diff (original, record, &changed);
  if (cst_record_is_free_slot (original)) {
    domain->cut (record, selection);
    return TRUE;
  }
  if (!domain->paste || !has_change_beside (&changed, selection)) {
    copy_cells (record, original, selection);
    return TRUE;
  }

  clip = cst_clip_new (original, selection);
  domain->cut (record, selection);
  return domain->paste (record, clip, (CstPoint){ 0 }, CST_PASTE_DEFAULT, error);
}
