/* The table through which the window and the command line edit a field battle. */
#include <glib/gi18n-lib.h>

#include "skirmish/kinds.h"
#include "skirmish/model/briefing.h"
#include "skirmish/model/pictures.h"
#include "skirmish/overlays.h"
#include "skirmish/paint/brushes.h"
#include "skirmish/paint/selection.h"
#include "skirmish/rules/rules.h"

static gboolean
paint (CstRecord *record, const CstStroke *stroke, GError **error)
{
  return stroke->paint.brush->apply (record, stroke, error);
}

static void
classify (const CstRecord *record, const CstPaint *current, guint16 *classes)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    classes[cell] = cst_field_cell_look (&plan->cells[cell]);
}

static CstPaint
pick (const CstRecord *record, CstPoint at, const CstPaint *current)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&record->field);
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  const CstFieldMarker *marker = cst_field_markers_find (markers, &record->field, at);

  return (CstPaint){ marker ? cst_field_brush_for_party (marker->party)
                            : cst_field_brush_for_ground (
                                cst_field_cell_look (cst_field_cell (plan, at))) };
}

static const char *
label_of (const CstFieldCell *cell)
{
  return _ (cst_field_brush_for_ground (cst_field_cell_look (cell))->label);
}

/* A new string, or NULL when no army has a start or a waypoint there. */
static char *
dup_marker (const CstField *field, CstPoint at)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (field);
  const CstFieldMarker *marker = cst_field_markers_find (markers, field, at);
  const char *party = marker ? cst_party_get_label (marker->party) : NULL;

  for (guint i = 0; marker && i < CST_MAX_GROUPS; i++)
    if (cst_point_equal (markers->starts[marker->party][i], at))
      /* Translators: “Attacker” or “Defender”, and a number from 1 to 12. */
      return g_strdup_printf (_ ("%s, start %u"), party, i + 1);

  if (marker && marker->kind == CST_FIELD_MARCH)
    return g_strdup_printf (_ ("%s, point to march to"), party);
  if (marker && marker->kind == CST_FIELD_RALLY)
    return g_strdup_printf (_ ("%s, point to rally at"), party);
  return g_strdup (party);
}

static char *
summarize (const CstRecord *record, CstPoint at)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  g_autofree char *marker = dup_marker (&record->field, at);

  return g_strjoin (" · ", label_of (cst_field_cell (plan, at)), marker, NULL);
}

static void
describe (const CstRecord *record, CstPoint at, GArray *facts)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  g_autofree char *marker = dup_marker (&record->field, at);

  cst_facts_add (facts, _ ("Ground"), "%s", label_of (cst_field_cell (plan, at)));
  cst_facts_add (facts, _ ("Who can pass"), "%s",
                 cst_field_is_open (plan, at) ? _ ("Everyone") : _ ("Nobody"));
  cst_facts_add (facts, _ ("Picture"), "%u", cst_field_frame (&record->field, plan, at));
  if (marker)
    cst_facts_add (facts, _ ("Marker"), "%s", marker);
}

const CstDomain cst_field_domain = {
  .brushes = cst_field_brushes,
  .rules = cst_field_rules,
  .overlays = cst_field_overlays,
  .survey = cst_field_survey,
  .paint = paint,
  .classify = classify,
  .pick = pick,
  .summarize = summarize,
  .describe = describe,
  .grab = cst_field_grab,
  .move = cst_field_move,
  .cut = cst_field_cut,
  .turn = cst_field_turn,
  .paste = cst_field_paste,
  .clear = cst_field_clear,
  .adopt = cst_field_adopt,
};
