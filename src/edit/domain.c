#include "edit/domain.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

gboolean
cst_record_check_editable (const CstRecord *record, GError **error)
{
  const CstDomain *domain = cst_domain_of (record->id.kind);

  return !domain->check_editable || domain->check_editable (record, error);
}

gboolean
cst_domain_adopt (const CstDomain *domain, CstRecord *record, const CstRecord *source,
                  GError **error)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);

  if (!cst_record_check_editable (record, error))
    return FALSE;
  if (domain->adopt)
    return domain->adopt (record, source, error);
  if (source->id.kind != record->id.kind)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("These are of different kinds: “%s” cannot replace “%s”"),
                     cst_layout_of (source->id.kind)->name, layout->name);

  memcpy (record->bytes, source->bytes, layout->total_size);
  return TRUE;
}

static void
classify_bytes (const CstRecord *record, const CstPlane *plane, guint16 *classes)
{
  for (CstPoint at = { 0 }; at.y < plane->size.height; at.y++)
    for (at.x = 0; at.x < plane->size.width; at.x++)
      *classes++ = cst_record_get (record, plane, at);
}

void
cst_domain_select_like (const CstDomain *domain, const CstRecord *record, const CstPaint *paint,
                        CstPoint at, CstMask *like)
{
  const CstLayout *layout = cst_layout_of (record->id.kind);
  CstSize grid = paint ? cst_paint_grid (paint, record->id.kind) : layout->size;
  guint16 classes[CST_GRID_MAX_CELLS] = { 0 };

  cst_mask_init (like, grid);
  if (!cst_size_contains (grid, at))
    return;

  if (paint && paint->plane)
    classify_bytes (record, paint->plane, classes);
  else if (domain->classify)
    domain->classify (record, paint, classes);
  else
    classify_bytes (record, cst_layout_find_plane (layout, "frame"), classes);

  for (int cell = 0; cell < grid.width * grid.height; cell++)
    like->cells[cell] = classes[cell] == classes[at.y * grid.width + at.x];
}

static void
clear_fact (gpointer data)
{
  CstFact *fact = data;

  g_free (fact->label);
  g_free (fact->value);
}

GArray *
cst_facts_new (void)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (CstFact));

  g_array_set_clear_func (facts, clear_fact);
  return facts;
}

GArray *
cst_domain_describe (const CstDomain *domain, const CstRecord *record, CstPoint at)
{
  GArray *facts = cst_facts_new ();

  if (domain->describe)
    domain->describe (record, at, facts);
  return facts;
}

CstFact *
cst_facts_add (GArray *facts, const char *label, const char *format, ...)
{
  CstFact fact = { g_strdup (label) };
  va_list args;

  va_start (args, format);
  fact.value = g_strdup_vprintf (format, args);
  va_end (args);

  g_array_append_val (facts, fact);
  return &g_array_index (facts, CstFact, facts->len - 1);
}
