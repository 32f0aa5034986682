/* Men and engines are lists of parts, each a path with a dark outline. */
#pragma once

#include "render/motifs/pen.h"
#include "render/playtest/sprites.h"

/* These stand for the party's colour. */
enum {
  CST_LIVERY = 1,
  CST_LIVERY_DARK,
  CST_LIVERY_LIGHT,
};

#define CST_STEEL_COLOUR 0xDDE3E8FFu
#define CST_OUTLINE_COLOUR 0x1B1A20FFu

/* A list ends with a zero row. */
typedef struct {
  const char *path;
  CstColour colour;
  double width; /* of its line; 0 fills it */
  /* An engine's part is seen from above, and is a slab between these two heights. */
  int bottom, top;
} CstPart;

CstColour cst_part_get_colour (const CstPart *part, CstParty party);
/* @spread widens it all round, for its outline. */
void cst_part_paint (cairo_t *cr, const CstPart *part, CstColour colour, double spread);
