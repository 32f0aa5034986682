/* What the user decides about a picture that is to be traced, and the first guess at it. */
#pragma once

#include "campaign/trace/patchwork.h"
#include "campaign/trace/placement.h"

/* For a colour that is neither land nor sea, and goes to whatever lies around it. */
#define CST_TRACE_IGNORED G_MAXUINT8

/* A plain value. */
typedef struct {
  /* For each dye: a county, CST_COUNTY_SEA, CST_COUNTY_OUTSIDE or CST_TRACE_IGNORED. Dyes are
   * merged by giving them the same county. */
  guint8 becomes[CST_MAX_DYES];
  CstPlacement placement;
  gboolean by_patch;       /* a large patch is a county of its own, though its colour is not */
  gboolean leaves_islands; /* no causeway is laid to a county that the sea cuts off */
} CstTracePlan;

/* The sea is the colour of the corners, and outside land what runs off the picture in grey or holds
 * two corners. Every other dye gets county 1, until cst_trace_plan_number() is called. */
void cst_trace_plan_guess (CstTracePlan *plan, const CstPatchwork *patchwork);

/* Numbers the dyes that are counties from the top down. Those with the same number in @given,
 * which may be NULL, share a county. While there are too many, the smallest joins the neighbour
 * that it has the longest border with. Returns how many had to. */
guint cst_trace_plan_number (CstTracePlan *plan, const CstPatchwork *patchwork,
                             const guint8 given[CST_MAX_DYES]);
/* A new sentence on that, or NULL for none. */
char *cst_trace_describe_merging (guint n_merged);

/* Makes the counties as large as the map allows, at the present turn. */
void cst_trace_plan_fit (CstTracePlan *plan, const CstPatchwork *patchwork);

/* The dye that is meant by "#RRGGBB", or −1 and CST_ERROR_USAGE. */
int cst_trace_find_dye (const CstPatchwork *patchwork, const char *text, GError **error);
/* A new string of that form, or "transparent". */
char *cst_dye_to_string (const CstDye *dye);
