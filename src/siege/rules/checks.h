/* The checks and fixes behind the rows of rules.c, by the file that holds them. Every check is
 * given a CstSurvey. */
#pragma once

#include "siege/markers/flaws.h"

/* A plane of raw bytes can break one rule in a thousand places, and the first few say enough. */
#define CST_MAX_REPORTS 12

typedef void CstCheck (gconstpointer data, CstReport *report);
typedef void CstFix (CstRecord *design, const CstProblem *problem);

/* armies.c */
CstCheck cst_castle_check_army_empty, cst_castle_check_engine_missing, cst_castle_check_figures,
  cst_castle_check_groups;
CstFix cst_castle_fix_army_empty, cst_castle_fix_engine_missing, cst_castle_fix_army_size;

/* ground.c */
CstCheck cst_castle_check_edge, cst_castle_check_blanks, cst_castle_check_field;
CstFix cst_castle_fix_edge, cst_castle_fix_blanks, cst_castle_fix_field;
/* The ground that the game needs flat and dry. */
void cst_castle_select_clearings (CstMask *cells);

/* water.c */
CstCheck cst_castle_check_moat, cst_castle_check_idle_moat, cst_castle_check_pond;
CstFix cst_castle_fix_moat, cst_castle_fix_pond;
/* The west end of the outer gateway, or where one would be. */
CstPoint cst_castle_find_front (const CstSurvey *survey);

/* flag.c */
CstCheck cst_castle_check_flag_missing, cst_castle_check_flag_extra, cst_castle_check_flag_reach,
  cst_castle_check_flag_approach;
CstFix cst_castle_fix_flag_missing, cst_castle_fix_flag_extra, cst_castle_fix_flag_reach,
  cst_castle_fix_flag_approach;

/* walls.c */
CstCheck cst_castle_check_ring, cst_castle_check_seeds_outside, cst_castle_check_courtyards,
  cst_castle_check_stairs;
CstFix cst_castle_fix_ring, cst_castle_fix_seed_outside, cst_castle_fix_courtyard,
  cst_castle_fix_stairs;
/* Makes a bailey of the courtyard that holds @at, if it is none and there is room. */
gboolean cst_castle_seed_courtyard (CstRecord *design, const CstSurvey *survey, CstPoint at);

/* gates.c */
CstCheck cst_castle_check_gate_missing, cst_castle_check_gate_facing, cst_castle_check_thresholds;
CstCheck cst_castle_check_drawbridge_slot, cst_castle_check_drawbridge_fall;
CstFix cst_castle_fix_gate_missing, cst_castle_fix_threshold, cst_castle_fix_drawbridge_fall;

/* wards.c */
CstCheck cst_castle_check_inner_gate, cst_castle_check_second_gates;
CstFix cst_castle_fix_inner_gate, cst_castle_fix_second_gate;
/* Translated; NULL when the slot wants no inner gate, or has what it wants. */
const char *cst_castle_describe_inner_gate (const CstSurvey *survey);

/* routes.c */
CstCheck cst_castle_check_route, cst_castle_check_passage;
CstFix cst_castle_fix_route, cst_castle_fix_passage;

/* markers.c */
CstCheck cst_castle_check_overflows, cst_castle_check_strays, cst_castle_check_marker_edge,
  cst_castle_check_overlaps;
CstCheck cst_castle_check_numbering, cst_castle_check_starts, cst_castle_check_posts,
  cst_castle_check_lanes, cst_castle_check_ram;
CstCheck cst_castle_check_oil, cst_castle_check_places;
CstFix cst_castle_fix_sweep, cst_castle_fix_numbering, cst_castle_fix_missing_markers,
  cst_castle_fix_marker_place;
/* Reports each marker that the game reads and that has one of @flaws. */
void cst_castle_report_flaws (const CstSurvey *survey, CstReport *report, CstFlaws flaws,
                              gboolean (*is_fixable) (const CstSurvey *, const CstMarker *));
/* The marker that such a problem is about; NULL when it has gone. */
const CstMarker *cst_castle_find_subject (const CstSurvey *survey, const CstProblem *problem);

/* engines.c */
CstCheck cst_castle_check_engines, cst_castle_check_catapults, cst_castle_check_diggers;
CstFix cst_castle_fix_way;
