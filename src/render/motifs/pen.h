/* What the built-in art is drawn with: the colours of the seasons, repeatable chance, and a few
 * shapes. The light comes from the upper left. */
#pragma once

#include "render/motifs/glyph.h"

#define CST_SHADOW_COLOUR 0x14202C4Cu

typedef struct {
  CstColour grass, flower;
  CstColour sea, shallows;
  CstColour sand, road, soil;
  CstColour crops[3];
  CstColour leaves[3], pine;
  CstColour snow_on_roofs; /* its alpha says how much */
  double snow_line;        /* the part of a large mountain's height that is white */
} CstPalette;

typedef struct {
  cairo_t *cr;
  const CstStyle *style;
  const CstPalette *palette;
  CstGlyph glyph;
  int throws; /* of cst_pen_chance() so far */
} CstPen;

typedef struct {
  double x, y;
} CstSpot;

/* On the ground in cells, and above it in scene pixels. */
typedef struct {
  double x, y, z;
} CstVertex;

const CstPalette *cst_palette_of (CstSeason season);

/* From @a at 0 to @b at 1, keeping the alpha of @a. */
CstColour cst_colour_mix (CstColour a, CstColour b, double amount);
/* Towards warm light when positive, and cool shade when negative; from −1 to 1. */
CstColour cst_colour_light (CstColour colour, double amount);
gboolean cst_colour_is_dark (CstColour colour);

void cst_set_colour (cairo_t *cr, CstColour colour);
void cst_fill_in (cairo_t *cr, CstColour colour);
void cst_stroke_in (cairo_t *cr, CstColour colour, double width);
void cst_fill_rect (cairo_t *cr, CstColour colour, double x, double y, double width, double height);
void cst_trace_oval (cairo_t *cr, double x, double y, double across, double down);
void cst_trace_line (cairo_t *cr, double x0, double y0, double x1, double y1);
/* As in SVG, with M, L, C and Z, and O for a circle by its middle and radius. NULL is no path. */
void cst_trace_path (cairo_t *cr, const char *path);
void cst_trace_spots (cairo_t *cr, const CstSpot *spots, gsize n_spots);
/* Adds a closed path through the corners, each written { x, y }. */
#define CST_TRACE(cr, ...)                                                                         \
  cst_trace_spots (cr, (const CstSpot[]){ __VA_ARGS__ },                                           \
                   G_N_ELEMENTS (((const CstSpot[]){ __VA_ARGS__ })))

/* The same numbers, in the same order, for every glyph of one motif and variant. */
double cst_pen_chance (CstPen *pen, double low, double high);
/* From now on, draws on the ground in cells. */
void cst_pen_lay_flat (CstPen *pen);
/* Turns the drawing about the middle of the cell, so that north becomes @side of cst_sides. */
void cst_pen_turn (CstPen *pen, int side);
CstSpot cst_pen_locate (const CstPen *pen, double x, double y, double z);
/* Half the width and depth of one cell in the scene. */
CstSpot cst_pen_half_cell (const CstPen *pen);

void cst_pen_fill_vertices (CstPen *pen, CstColour colour, const CstVertex *vertices, gsize n);
/* Fills the polygon through the corners, each written { x, y, z }. */
#define CST_FACE(pen, colour, ...)                                                                 \
  cst_pen_fill_vertices (pen, colour, (const CstVertex[]){ __VA_ARGS__ },                          \
                         G_N_ELEMENTS (((const CstVertex[]){ __VA_ARGS__ })))

/* A pole with a swallow-tailed flag, standing at @foot. */
void cst_pen_pennant (CstPen *pen, CstSpot foot, double height, CstColour colour);
