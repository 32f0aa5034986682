#include "skirmish/overlays.h"

#include <glib/gi18n-lib.h>

#include "siege/overlays.h"
#include "skirmish/model/plan.h"

#define BLOCKED_COLOUR 0xE01B24A0u
#define CUT_OFF_COLOUR 0x9141ACA0u
#define WAY_COLOUR 0xFFE14DFFu
#define FOOTPRINT_COLOUR 0xFFFFFF60u

static const CstColour colours[CST_N_PARTIES] = { CST_ATTACKERS_COLOUR, CST_DEFENDERS_COLOUR };

/* The first start is where the army's marker is, and is drawn last, over the others. */
static void
sketch_starts (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&record->field);

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    for (int i = CST_MAX_GROUPS - 1; i >= 0; i--) {
      CstPoint at = markers->starts[party][i];
      g_autofree char *number = i > 0 ? g_strdup_printf ("%d", i + 1) : NULL;
      CstPinIcon home = party == CST_PARTY_ATTACKER ? CST_PIN_SWORD : CST_PIN_SHIELD;

      if (at.x >= 0)
        cst_sketch_add_pin (sketch, at.x + 0.5, at.y + 0.5, i > 0 ? CST_PIN_BADGE : home,
                            colours[party], number);
    }
  }
  cst_sketch_add_key (sketch, CST_ATTACKERS_COLOUR, _ ("Attackers"));
  cst_sketch_add_key (sketch, CST_DEFENDERS_COLOUR, _ ("Defenders"));
}

static void
sketch_footprints (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstFieldMarkers *markers = cst_field_markers_scan (&record->field);

  cst_sketch_wash (sketch, &markers->taken, FOOTPRINT_COLOUR, _ ("Taken up by a marker"));
}

static void
sketch_passability (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  CstMask blocked = { CST_CASTLE_SIZE }, cut_off = { CST_CASTLE_SIZE };
  guint16 steps[CST_N_PARTIES][CST_CASTLE_CELLS];

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    cst_field_walk (plan, plan->homes[party], steps[party]);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    blocked.cells[cell] = !cst_field_is_open (plan, cst_castle_point (cell));
    cut_off.cells[cell] =
      !blocked.cells[cell] && MIN (steps[0][cell], steps[1][cell]) == CST_FIELD_UNREACHED;
  }
  cst_sketch_wash (sketch, &blocked, BLOCKED_COLOUR, _ ("Impassable"));
  cst_sketch_wash (sketch, &cut_off, CUT_OFF_COLOUR, _ ("Neither army can get here"));
}

/* Of the neighbours that are a step nearer, the one that lies most nearly towards @goal. */
static CstPoint
step_towards (const guint16 *steps, CstPoint at, CstPoint goal)
{
  CstPoint best = CST_NOWHERE;

  for (guint way = 0; way < G_N_ELEMENTS (cst_around); way++) {
    CstPoint next = cst_point_add (at, cst_around[way]);

    if (steps[cst_castle_index (next)] < steps[cst_castle_index (at)] &&
        (best.x < 0 ||
         cst_point_distance_squared (next, goal) < cst_point_distance_squared (best, goal)))
      best = next;
  }
  return best;
}

static void
sketch_way (const CstRecord *record, const CstRecord *original, CstSketch *sketch)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  CstPoint at = cst_field_clamp (plan->homes[CST_PARTY_ATTACKER]);
  guint16 steps[CST_CASTLE_CELLS];
  g_autofree char *key = NULL;
  guint length;

  cst_field_walk (plan, plan->homes[CST_PARTY_DEFENDER], steps);
  length = steps[cst_castle_index (at)];
  if (plan->homes[CST_PARTY_ATTACKER].x < 0 || length == CST_FIELD_UNREACHED)
    return;

  for (guint left = length; left > 0; left--) {
    CstPoint next = step_towards (steps, at, plan->homes[CST_PARTY_DEFENDER]);

    cst_sketch_add_line (sketch, at, next, left > 1 ? CST_LINE_SOLID : CST_LINE_ARROW, WAY_COLOUR);
    at = next;
  }
  key = g_strdup_printf (
    ngettext ("The shortest way: %u step", "The shortest way: %u steps", length), length);
  cst_sketch_add_key (sketch, WAY_COLOUR, key);
}

const CstOverlay cst_field_overlays[] = {
  { "markers", N_ ("Markers"), TRUE, sketch_starts },
  { "footprints", N_ ("Marker Footprints"), FALSE, sketch_footprints },
  { "passability", N_ ("Passability"), FALSE, sketch_passability },
  { "way", N_ ("Way Between the Armies"), FALSE, sketch_way },
  { "changes", N_ ("Changes"), FALSE, cst_sketch_changes },
  { 0 },
};
