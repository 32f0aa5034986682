/* One stroke of a brush. The window previews by applying the stroke so far to a fresh copy of the
 * record, so a preview, a click and `castellan-cli paint` cannot differ. */
#pragma once

#include "edit/brush.h"
#include "edit/symmetry.h"

#define CST_MAX_BRUSH_SIZE 64

typedef enum {
  CST_SHAPE_LINE,    /* through all the points, joined by edges and never by corners alone */
  CST_SHAPE_RECT,    /* between the first and the last point */
  CST_SHAPE_ELLIPSE, /* within that rectangle */
  CST_SHAPE_FILL,    /* the like cells that are joined to each point */
} CstShape;

/* Borrows what it points to. Everything after n_points may be left zero. */
struct CstStroke {
  const CstDomain *domain;
  CstPaint paint;
  const CstPoint *points;
  guint n_points;

  CstShape shape;
  int size;                 /* cells across; 0 is 1 */
  const CstMask *selection; /* when set, nothing is painted outside it */
  CstSymmetry symmetry;
  gboolean isometric; /* the view in which the symmetry is meant */
  gboolean flipped;   /* a wall faces the other way */
  gboolean land_only; /* the sea is left as it is */
  guint8 county;      /* that land painted on sea joins; 0 for the nearest */
};

/* Applies the whole stroke, or fails and leaves @record as it was. */
gboolean cst_stroke_apply (const CstStroke *stroke, CstRecord *record, GError **error);

/* A new copy of @record with the stroke made by the brush called @remedy, or NULL if that is
 * refused too. */
CstRecord *cst_stroke_try_with (const CstStroke *stroke, const char *remedy,
                                const CstRecord *record);

/* For brushes: the cells under the stroke, within the selection and without its mirror images. */
void cst_stroke_cover (const CstStroke *stroke, const CstRecord *record, CstMask *covered);
/* The same with its mirror images, for paint that looks alike in all of them. */
void cst_stroke_cover_images (const CstStroke *stroke, const CstRecord *record, CstMask *covered);

/* For brushes: a new array of the CstPoints along a line or an outline, in order, each sharing an
 * edge with the one before. An outline runs clockwise and ends on its first cell. */
GArray *cst_stroke_trace (const CstStroke *stroke);
