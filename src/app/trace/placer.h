/* Shows a map with a picture over it, which the user moves, scales and turns.
 *
 * Signals: "moved" and "turned" when the user did that, "fit" when the button is pressed, and
 * "picked" (x, y) for a click on the picture, in fractions of its width and height. */
#pragma once

#include <gtk/gtk.h>

#include "app/trace/source.h"
#include "campaign/trace/placement.h"

#define CST_TYPE_PLACER (cst_placer_get_type ())
G_DECLARE_FINAL_TYPE (CstPlacer, cst_placer, CST, PLACER, GtkBox)

/* A whole scene, small, with where its cells lie. Any thread may make one. */
typedef struct {
  cairo_surface_t *surface;
  cairo_matrix_t to_cells;
} CstBackdrop;

CstBackdrop cst_backdrop_draw (const CstRecord *record, int scale_factor);

/* These take their own references. The backdrop's surface may be NULL. */
void cst_placer_set_source (CstPlacer *self, CstSource *source);
void cst_placer_set_backdrop (CstPlacer *self, const CstBackdrop *backdrop);

CstPlacement cst_placer_get_placement (CstPlacer *self);
/* The slider for the size then stands in the middle. */
void cst_placer_set_placement (CstPlacer *self, const CstPlacement *placement);
GtkAdjustment *cst_placer_get_opacity (CstPlacer *self);
