/* The checks and fixes behind the table in rules.c, by the file that holds them. */
#pragma once

#include "campaign/populate/builder.h"
#include "campaign/rules/survey.h"

typedef void CstMapCheck (gconstpointer data, CstReport *report);
typedef void CstMapFix (CstRecord *record, const CstProblem *problem);

/* A fix has no symmetry and no seed, so that the same map is always mended the same way. */
static inline void
cst_builder_init_for_fix (CstBuilder *builder, CstRecord *record)
{
  cst_builder_init (builder, &record->map, CST_TURN_NONE, 0);
}

/* cells.c */
CstMapCheck cst_check_county_id, cst_check_sea, cst_check_tile, cst_check_corner,
  cst_check_unknown_site, cst_check_outside, cst_check_mountains, cst_check_route_number,
  cst_check_pictures;
CstMapFix cst_fix_county_id, cst_fix_sea, cst_fix_tile, cst_fix_corner, cst_fix_unknown_site,
  cst_fix_outside, cst_fix_mountains, cst_fix_route_number, cst_fix_pictures;

/* counties.c */
CstMapCheck cst_check_county_gap, cst_check_county_count, cst_check_county_size,
  cst_check_neighbours, cst_check_starts, cst_check_campaign_starts, cst_check_long_name;
CstMapFix cst_fix_county_gap, cst_fix_starts;

/* pieces.c */
CstMapCheck cst_check_county_pieces;
CstMapFix cst_fix_county_pieces;

/* buildings.c */
CstMapCheck cst_check_town, cst_check_town_edge, cst_check_castle, cst_check_villages,
  cst_check_quarry_order, cst_check_industry_repeat, cst_check_no_industry, cst_check_many_fields,
  cst_check_few_fields, cst_check_smithy;
CstMapFix cst_fix_town, cst_fix_town_edge, cst_fix_castle, cst_fix_villages, cst_fix_quarry_order,
  cst_fix_industry_repeat, cst_fix_no_industry, cst_fix_many_fields, cst_fix_few_fields,
  cst_fix_smithy;

/* travel.c */
CstMapCheck cst_check_unreachable, cst_check_roads, cst_check_town_road, cst_check_no_route,
  cst_check_idle_route, cst_check_map_edge, cst_check_long_march;
CstMapFix cst_fix_unreachable, cst_fix_roads, cst_fix_town_road, cst_fix_routes, cst_fix_map_edge;
