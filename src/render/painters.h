/* How each kind of record is drawn: the layer that makes its picture, and the strokes that show its
 * brushes at work. A new brush needs an example only when it needs something to work on. */
#pragma once

#include "edit/stroke.h"
#include "render/layers/layers.h"

#define CST_MAX_SETUP 3

/* A stroke between two points, counted from the middle of the grid. */
typedef struct {
  const char *brush;
  CstShape shape;
  CstPoint from, to;
} CstStep;

typedef struct {
  CstStep step;
  CstStep setup[CST_MAX_SETUP]; /* for a siege, on its design */
  int span;         /* cells shown about the middle; 0 for those that the stroke changed */
  CstPinIcon icon;  /* shown over it with the brush's number */
  CstPinIcon cause; /* shown small, in a corner: what would do this in a siege */
  gboolean only_in_stone;
  gboolean burns; /* shown as it is before the stroke, in flames */
} CstExample;

typedef struct {
  void (*lay) (CstScene *scene, const CstRecord *record);
  const CstExample *examples; /* the last names no brush, and serves all the others */
  CstKind stage;              /* the kind of blank record that the examples are painted on */
} CstPainter;

extern const CstPainter cst_painters[CST_N_KINDS];
