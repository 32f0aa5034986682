/* The groups of men and the engines on a saved battlefield. They are shown, never edited. */
#pragma once

#include "edit/domain.h"

#define CST_MAX_FIGURES 80
#define CST_FIGURE_SIZE 432

typedef struct {
  guint slot; /* from 1; a cell's `figure` byte holds it */
  CstPoint at;
  guint8 owner; /* a realm */
  guint8 type;
  guint8 state;
  guint8 facing; /* 0 is north, then clockwise in eighths */
  gboolean attacker;
  gboolean alive;
  int men;
  const guint8 *bytes; /* CST_FIGURE_SIZE of them, in the record's save */
} CstFigure;

/* Fills @figures with the slots in use, and returns how many. None without the record's save. */
guint cst_figures_read (const CstRecord *battle, CstFigure figures[CST_MAX_FIGURES]);

/* A new string on the figure at @at, or NULL. */
char *cst_figures_summarize (const CstRecord *battle, CstPoint at);
/* Adds the lines for each figure at @at. */
void cst_figures_describe (const CstRecord *battle, CstPoint at, GArray *facts);
void cst_sketch_figures (const CstRecord *battle, const CstRecord *original, CstSketch *sketch);
