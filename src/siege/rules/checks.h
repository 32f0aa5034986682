/* The checks and fixes behind the rows of rules.c, by the file that holds them. Every check is
 * given a CstSurvey. */
#pragma once

#include "siege/model/survey.h"

/* A plane of raw bytes can break one rule in a thousand places, and the first few say enough. */
#define CST_MAX_REPORTS 12

typedef void CstCheck (gconstpointer data, CstReport *report);
typedef void CstFix (CstRecord *design, const CstProblem *problem);

/* ground.c */
CstCheck cst_castle_check_edge, cst_castle_check_blanks, cst_castle_check_field,
  cst_castle_check_moat;
CstFix cst_castle_fix_edge, cst_castle_fix_blanks, cst_castle_fix_field, cst_castle_fix_moat;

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

/* gates.c */
CstCheck cst_castle_check_gate_missing, cst_castle_check_gate_facing, cst_castle_check_thresholds,
  cst_castle_check_inner_gate;
CstCheck cst_castle_check_drawbridge_slot, cst_castle_check_drawbridge_fall;
CstFix cst_castle_fix_gate_missing, cst_castle_fix_threshold, cst_castle_fix_drawbridge_fall;

/* markers.c */
CstCheck cst_castle_check_overflows, cst_castle_check_strays, cst_castle_check_marker_edge,
  cst_castle_check_overlaps;
CstCheck cst_castle_check_numbering, cst_castle_check_starts, cst_castle_check_posts,
  cst_castle_check_lanes, cst_castle_check_ram;
CstCheck cst_castle_check_oil, cst_castle_check_places;
CstFix cst_castle_fix_sweep, cst_castle_fix_numbering, cst_castle_fix_missing_markers,
  cst_castle_fix_marker_place;
