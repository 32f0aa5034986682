#include "siege/markers/sketch.h"

#include <glib/gi18n-lib.h>

#include "siege/briefing/armies.h"
#include "siege/markers/markers.h"
#include "siege/model/sides.h"

#define OIL_COLOUR 0xE8861AFFu
#define UNUSED_COLOUR 0x8A8A8AFFu
#define FOOTPRINT_COLOUR 0xFFFFFF60u

static const CstPinIcon icons[CST_N_MARKER_KINDS] = {
  [CST_MARKER_OIL] = CST_PIN_OIL,
  [CST_MARKER_GARRISON] = CST_PIN_BANNER,
  [CST_MARKER_PATROL] = CST_PIN_SHIELD,
  [CST_MARKER_RESERVE] = CST_PIN_HORSE,
  [CST_MARKER_SPARE] = CST_PIN_BADGE,
  [CST_MARKER_ATTACKER] = CST_PIN_BANNER,
  [CST_MARKER_INFANTRY] = CST_PIN_SWORD,
  [CST_MARKER_ARCHERS] = CST_PIN_BOW,
  [CST_MARKER_STAGING] = CST_PIN_SIEGE_TOWER,
  [CST_MARKER_CATAPULT] = CST_PIN_CATAPULT,
  [CST_MARKER_RAM] = CST_PIN_RAM,
};

static CstColour
colour_of (const CstMarkers *markers, const CstMarker *marker)
{
  if (!cst_markers_is_read (markers, marker))
    return UNUSED_COLOUR;
  if (marker->kind == CST_MARKER_OIL)
    return OIL_COLOUR;

  return cst_marker_is_defenders (marker->kind) ? CST_DEFENDERS_COLOUR : CST_ATTACKERS_COLOUR;
}

static void
sketch_marker (CstSketch *sketch, const CstMarker *marker, CstColour colour)
{
  CstPoint post = cst_point_add (marker->at, CST_POST_OFFSET);
  g_autofree char *number = NULL;

  if (marker->kind == CST_MARKER_OIL) {
    cst_sketch_add_line (sketch, marker->at, post, CST_LINE_DASHED, colour);
    cst_sketch_add_pin (sketch, post.x + 0.5, post.y + 0.5, CST_PIN_BOW, CST_DEFENDERS_COLOUR,
                        NULL);
  } else if (cst_marker_is_post (marker->kind)) {
    cst_sketch_add_line (sketch, marker->at, post, CST_LINE_ARROW, colour);
  }

  if (cst_marker_type (marker->kind)->used != 1)
    number = g_strdup_printf ("%d", marker->number + 1);
  cst_sketch_add_pin (sketch, marker->at.x + 0.5, marker->at.y + 0.5, icons[marker->kind], colour,
                      number);
}

static char *
dup_oil_key (int pots)
{
  if (pots < 0)
    return g_strdup (_ ("Oil: the skirmish’s armies say how many pots"));

  return g_strdup_printf (
    ngettext ("Oil: this castle gets %d pot", "Oil: this castle gets %d pots", pots), pots);
}

void
cst_sketch_markers (const CstRecord *design, const CstRecord *original, CstSketch *sketch)
{
  g_autofree char *oil = dup_oil_key (cst_design_count_pots (design));
  CstMarkers markers;

  cst_markers_scan (&markers, &design->castle);
  for (guint i = 0; i < markers.n_items; i++)
    sketch_marker (sketch, &markers.items[i], colour_of (&markers, &markers.items[i]));

  cst_sketch_add_key (sketch, OIL_COLOUR, oil);
  cst_sketch_add_key (sketch, CST_DEFENDERS_COLOUR, _ ("Defenders"));
  cst_sketch_add_key (sketch, CST_ATTACKERS_COLOUR, _ ("Attackers"));
}

void
cst_sketch_footprints (const CstRecord *design, const CstRecord *original, CstSketch *sketch)
{
  CstMask taken = { CST_CASTLE_SIZE };
  CstMarkers markers;

  cst_markers_scan (&markers, &design->castle);
  for (guint i = 0; i < markers.n_items; i++)
    cst_mask_add_rect (&taken, cst_marker_footprint (markers.items[i].kind, markers.items[i].at));
  cst_sketch_wash (sketch, &taken, FOOTPRINT_COLOUR, _ ("Taken up by a marker"));
}
