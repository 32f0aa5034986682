/* Where the armies of a field battle start. A .skr file has one byte for each army, and the game
 * works out twelve starts from it. A built-in field spells out every start, and the points that the
 * computer rallies at and marches to, each in a patch of cells that the game then turns to grass.
 * Outside this module an army simply has a home, which can be placed, moved and removed. */
#pragma once

#include "edit/symmetry.h"
#include "format/field.h"
#include "siege/model/geometry.h"
#include "siege/model/muster.h"

typedef enum {
  CST_FIELD_START,
  CST_FIELD_MARCH, /* numbered by lane */
  CST_FIELD_RALLY, /* three for each of two sets: other troops, missiles, peasants and pikes */
} CstFieldMarkerKind;

#define CST_N_FIELD_MARKER_KINDS (CST_FIELD_RALLY + 1)

typedef struct {
  guint8 party; /* CstParty */
  guint8 kind;  /* CstFieldMarkerKind */
  guint8 number;
  CstPoint at;
} CstFieldMarker;

typedef struct {
  CstMask taken;                 /* the cells that are grass because a marker lies on them */
  CstPoint homes[CST_N_PARTIES]; /* each of these is CST_NOWHERE when there is none */
  CstPoint starts[CST_N_PARTIES][CST_MAX_GROUPS];
  guint count;
  CstFieldMarker items[CST_CASTLE_CELLS]; /* in row order; of two alike, the later counts */
} CstFieldMarkers;

/* A new list, freed with g_free(). */
CstFieldMarkers *cst_field_markers_scan (const CstField *field);
CstRect cst_field_marker_footprint (const CstField *field, const CstFieldMarker *marker);
/* The marker that lies on a cell or, failing that, that gives a start there. NULL when none does.
 */
const CstFieldMarker *cst_field_markers_find (const CstFieldMarkers *markers, const CstField *field,
                                              CstPoint at);
/* Whether a later marker overrides this one, which is among @markers. */
gboolean cst_field_marker_is_overridden (const CstFieldMarkers *markers,
                                         const CstFieldMarker *marker);
/* How many of the markers that the game expects of the army are missing. */
guint cst_field_markers_count_missing (const CstFieldMarkers *markers, const CstField *field,
                                       CstParty party, CstFieldMarkerKind kind);

/* Where start @number lies for a home at @home, unless a built-in field says otherwise. */
CstPoint cst_field_usual_start (const CstField *field, CstPoint home, guint number);

void cst_field_marker_lift (CstField *field, const CstFieldMarker *marker);
void cst_field_army_remove (CstField *field, CstParty party);
/* Gives the army the usual starts about @home, or as near as they fit, in place of those it had. */
void cst_field_army_place (CstField *field, CstParty party, CstPoint home);
/* Adds the markers that an army with a home lacks. */
void cst_field_army_complete (CstField *field, CstParty party);
/* Replaces the army's markers with those that it has in @source, turned and then shifted. */
void cst_field_army_carry (CstField *field, const CstField *source, CstParty party, CstTurn turn,
                           CstPoint offset);
/* Moves markers other than homes off @cells, and takes those that stay out of @cells. */
void cst_field_markers_make_way (CstField *field, CstMask *cells);
