/* The order is the order of Fix All: first the bytes, then what stands on the land from the largest
 * thing down, then the numbers that it carries. */
#include "campaign/rules/rules.h"

#include <glib/gi18n-lib.h>

#include "campaign/rules/checks.h"

#define FATAL CST_SEVERITY_ERROR
#define MINOR CST_SEVERITY_WARNING

/* clang-format off */
const CstRule cst_map_rules[] = {
  { "county-id",       FATAL, cst_check_county_id,    cst_fix_county_id,    N_("Make Outside Land") },
  { "sea",             FATAL, cst_check_sea,          cst_fix_sea,          N_("Match the Counties") },
  { "unknown-site",    FATAL, cst_check_unknown_site, cst_fix_unknown_site, N_("Remove") },
  { "tile",            FATAL, cst_check_tile,         cst_fix_tile,         N_("Redraw") },
  { "corner",          FATAL, cst_check_corner,       cst_fix_corner,       N_("Clear the Corner") },
  { "county-gap",      FATAL, cst_check_county_gap,   cst_fix_county_gap,   N_("Renumber") },
  { "county-count",    FATAL, cst_check_county_count },
  { "county-size",     FATAL, cst_check_county_size },
  { "neighbours",      FATAL, cst_check_neighbours },
  { "county-pieces",   MINOR, cst_check_county_pieces, cst_fix_county_pieces, N_("Give to Neighbour"),
    .is_only_on_request = TRUE },
  { "outside",         MINOR, cst_check_outside,      cst_fix_outside,      N_("Remove") },
  { "mountains",       MINOR, cst_check_mountains,    cst_fix_mountains,    N_("Complete or Remove") },

  { "town",            FATAL, cst_check_town,         cst_fix_town,         N_("Build the Town") },
  { "town-edge",       MINOR, cst_check_town_edge,    cst_fix_town_edge,    N_("Move the Town") },
  { "castle",          FATAL, cst_check_castle,       cst_fix_castle,       N_("Place the Castle Plot") },
  { "roads",           MINOR, cst_check_roads,        cst_fix_roads,        N_("Lay Roads") },
  { "unreachable",     FATAL, cst_check_unreachable,  cst_fix_unreachable,  N_("Open a Road") },
  { "town-road",       MINOR, cst_check_town_road,    cst_fix_town_road,    N_("Lay a Road") },
  { "villages",        FATAL, cst_check_villages,     cst_fix_villages,     N_("Fix Village Plots") },
  { "quarry-order",    FATAL, cst_check_quarry_order, cst_fix_quarry_order, N_("Swap Them") },
  { "industry-repeat", MINOR, cst_check_industry_repeat, cst_fix_industry_repeat, N_("Remove") },
  { "many-fields",     MINOR, cst_check_many_fields,  cst_fix_many_fields,  N_("Remove") },
  { "few-fields",      MINOR, cst_check_few_fields,   cst_fix_few_fields,   N_("Add Fields") },
  { "no-industry",     MINOR, cst_check_no_industry,  cst_fix_no_industry,  N_("Add Industries") },
  { "map-edge",        MINOR, cst_check_map_edge,     cst_fix_map_edge,     N_("Plant Forest") },
  { "smithy",          MINOR, cst_check_smithy,       cst_fix_smithy,       N_("Make Room") },
  { "long-march",      MINOR, cst_check_long_march },

  { "route-number",    FATAL, cst_check_route_number, cst_fix_route_number, N_("Remove") },
  { "no-route",        MINOR, cst_check_no_route,     cst_fix_routes,       N_("Plan Routes") },
  { "idle-route",      MINOR, cst_check_idle_route,   cst_fix_routes,       N_("Plan Routes") },
  { "starts",          FATAL, cst_check_starts,       cst_fix_starts,       N_("Set the Starts") },
  { "campaign-starts", FATAL, cst_check_campaign_starts, cst_fix_starts,    N_("Set the Starts") },
  { "long-name",       MINOR, cst_check_long_name },
  { "pictures",        MINOR, cst_check_pictures,     cst_fix_pictures,     N_("Redraw") },
  { 0 },
};
/* clang-format on */
