/* An overlay says what to show in grid terms, as a sketch. The renderer knows how to draw any
 * sketch in any view, so a new overlay needs no drawing code. */
#pragma once

#include "edit/brush.h"

/* 0xRRGGBBAA, not premultiplied; 0 is nothing. */
typedef guint32 CstColour;

typedef enum {
  CST_PIN_LABEL, /* text alone, haloed so that it reads on any ground */
  CST_PIN_BADGE, /* a character or two on a disc */
  CST_PIN_START,
  CST_PIN_SMITHY,
  CST_PIN_ARMY,
  CST_PIN_MERCHANT,
  CST_PIN_OIL,
  CST_PIN_BANNER, /* where troops start */
  CST_PIN_SHIELD,
  CST_PIN_HORSE,
  CST_PIN_SWORD,
  CST_PIN_BOW,
  CST_PIN_CROSSBOW,
  CST_PIN_MACE,
  CST_PIN_PIKE,
  CST_PIN_PITCHFORK,
  CST_PIN_CATAPULT,
  CST_PIN_SIEGE_TOWER,
  CST_PIN_RAM,
} CstPinIcon;

/* Positions are in cells: the middle of cell (x, y) is (x + 0.5, y + 0.5). */
struct CstPin {
  double x, y;
  CstPinIcon icon;
  CstColour colour;
  char *text; /* a label, or a number beside the icon; may be NULL */
};

typedef enum {
  CST_LINE_SOLID,
  CST_LINE_DASHED,
  CST_LINE_ARROW,
} CstLineStyle;

typedef struct {
  double x0, y0, x1, y1;
  CstLineStyle style;
  CstColour colour;
} CstLine;

/* One entry of the legend. */
typedef struct {
  CstColour colour;
  char *text;
} CstKey;

/* The per-cell arrays lie on the record's own grid. */
typedef struct {
  CstColour tint[CST_CASTLE_CELLS];   /* colours the land, under what stands on it */
  CstColour border[CST_CASTLE_CELLS]; /* each region of one colour is outlined in it */
  CstColour wash[CST_CASTLE_CELLS];   /* laid over everything in the cell */
  GArray *lines;                      /* CstLine */
  GArray *pins;                       /* CstPin */
  GArray *legend;                     /* CstKey */
} CstSketch;

typedef struct {
  const char *id;    /* stable: settings and scripts use it; alike overlays share one */
  const char *label; /* N_() */
  gboolean shown_by_default;
  /* @original is the record as the game shipped it, or NULL when that is not known. */
  void (*sketch) (const CstRecord *record, const CstRecord *original, CstSketch *sketch);

  /* In place of that, for a numbered part of the overlay whose id comes before this one's colon. A
   * panel offers it, and not the menu. */
  guint part;
  void (*sketch_part) (const CstRecord *record, guint part, CstSketch *sketch);
} CstOverlay;

static inline CstColour
cst_colour_with_alpha (CstColour colour, guint8 alpha)
{
  return (colour & 0xFFFFFF00u) | alpha;
}

/* Runs the domain's overlays that are in the NULL-terminated @ids, or its default ones when that
 * is NULL. Ids of other domains are ignored. */
CstSketch *cst_sketch_new (const CstDomain *domain, const CstRecord *record,
                           const CstRecord *original, const char *const *ids);
void cst_sketch_free (CstSketch *sketch);

/* These copy their text. A line runs between the middles of two cells. */
void cst_sketch_add_pin (CstSketch *sketch, double x, double y, CstPinIcon icon, CstColour colour,
                         const char *text);
void cst_sketch_add_line (CstSketch *sketch, CstPoint from, CstPoint to, CstLineStyle style,
                          CstColour colour);
void cst_sketch_add_key (CstSketch *sketch, CstColour colour, const char *text);
/* Washes the cells of @mask and explains the colour in the legend. */
void cst_sketch_wash (CstSketch *sketch, const CstMask *mask, CstColour colour, const char *text);

/* The overlay that any domain can offer: what differs from the original game. */
void cst_sketch_changes (const CstRecord *record, const CstRecord *original, CstSketch *sketch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstSketch, cst_sketch_free)
