/* Markers tell the game where troops start and where its commanders send them. Each is a few bytes
 * of the marker plane, its footprint, from which the game works out a stored point nearby. All
 * positions here are stored points. */
#pragma once

#include "siege/model/cell.h"

typedef enum {
  CST_MARKER_OIL, /* also an archers' post */
  CST_MARKER_GARRISON,
  CST_MARKER_PATROL,
  CST_MARKER_RESERVE,
  CST_MARKER_SPARE, /* stored, but the game is not known to read it */
  CST_MARKER_ATTACKER,
  CST_MARKER_INFANTRY,
  CST_MARKER_ARCHERS,
  CST_MARKER_STAGING,
  CST_MARKER_CATAPULT,
  CST_MARKER_RAM,
} CstMarkerKind;

#define CST_N_MARKER_KINDS (CST_MARKER_RAM + 1)
#define CST_MARKER_NUMBERS 16
#define CST_N_LANES 4

/* Where the garrison walks to, from the stored point of an oil, patrol or reserve post. */
#define CST_POST_OFFSET ((CstPoint){ -1, -2 })
/* The attackers' commander adds to the ram's target without checking for the edge. */
#define CST_LAST_RAM_TARGET ((CstPoint){ 68, 63 })

typedef struct {
  const char *label; /* N_() */
  guint8 side;       /* its first byte */
  guint8 code;       /* its second */
  CstPoint offset;   /* from its first byte to its stored point */
  guint8 n_bits;     /* of its number, in the second row */
  guint8 n_numbers;  /* that the game has room for */
  guint16 used;      /* bit N is set when the game reads number N */
  gboolean in_turn;  /* the game goes round them, so there may be as few as one */
} CstMarkerType;

typedef struct {
  CstMarkerKind kind;
  int number; /* a start's slot, a post's index, or a lane */
  CstPoint at;
} CstMarker;

typedef struct {
  /* What the game ends up with, in order of kind and number. */
  CstMarker items[CST_N_MARKER_KINDS * CST_MARKER_NUMBERS];
  guint n_items;

  /* The first bytes of markers that come to nothing. An overflow is a start that lost its number
   * to a later one because the game clamps a number that lies outside its table. */
  CstMask strays;
  CstMask overflows;
} CstMarkers;

const CstMarkerType *cst_marker_type (CstMarkerKind kind);
gboolean cst_marker_is_defenders (CstMarkerKind kind);
/* Whether the garrison is sent to CST_POST_OFFSET from a marker of this kind. */
gboolean cst_marker_is_post (CstMarkerKind kind);
/* Whether the game asks for this number of this kind. */
gboolean cst_marker_is_used (CstMarkerKind kind, int number);
/* A new translated string, such as "Oil cauldron 2". People count from 1. */
char *cst_marker_dup_name (const CstMarker *marker);

CstRect cst_marker_footprint (CstMarkerKind kind, CstPoint at);
/* Whether the game can use a marker there without reading or writing out of bounds. */
gboolean cst_marker_is_safe (CstMarkerKind kind, CstPoint at);

/* Reads the plane as the game does. */
void cst_markers_scan (CstMarkers *markers, const CstCastle *castle);

/* These return one of @markers' items, or NULL. */
const CstMarker *cst_markers_find (const CstMarkers *markers, CstMarkerKind kind, int number);
/* The post that the game takes when it asks for @number: the first from there on, going round. */
const CstMarker *cst_markers_find_post (const CstMarkers *markers, CstMarkerKind kind, int number);
const CstMarker *cst_markers_at (const CstMarkers *markers, CstPoint at);
/* A marker, other than the one of the same kind and number, whose footprint meets @marker's. */
const CstMarker *cst_markers_find_overlap (const CstMarkers *markers, const CstMarker *marker);

/* Whether the game ever uses the marker: it asks for its number, or takes it for a missing post. */
gboolean cst_markers_is_read (const CstMarkers *markers, const CstMarker *marker);
guint cst_markers_count (const CstMarkers *markers, CstMarkerKind kind);
/* The lowest number of @kind that the game reads and no marker has, or -1. */
int cst_markers_next_number (const CstMarkers *markers, CstMarkerKind kind);

/* Writes the marker, taking up any other of its kind and number. Refused, with nothing changed,
 * when it is too near the edge or another marker. */
gboolean cst_marker_place (CstCastle *castle, CstMarker marker, GError **error);
/* Leaves the other markers their numbers. */
void cst_marker_remove (CstCastle *castle, CstMarkerKind kind, int number);

/* Removes the markers whose stored points are in @cells, then closes the gaps. */
void cst_markers_erase (CstCastle *castle, const CstMask *cells);
/* Numbers the oil posts from 0 again, in the same order, since the pots stop at a gap. */
void cst_markers_close_gaps (CstCastle *castle);
/* Clears the strays and overflows. */
void cst_markers_sweep (CstCastle *castle);
