/* The game's tile sheets, as scenes use them. */
#pragma once

#include "format/sprite.h"
#include "render/art.h"

#define CST_SHEET_FRAMES 256

/* The first five are in the order of the map's banks. */
typedef enum {
  CST_SHEET_BASE,
  CST_SHEET_MOUNTAINS,
  CST_SHEET_ROADS,
  CST_SHEET_TOWN,
  CST_SHEET_CASTLE,
  CST_SHEET_WOOD,
  CST_SHEET_WOOD_GROUND,
  CST_SHEET_STONE,
  CST_SHEET_STONE_GROUND,
  CST_SHEET_FIELD,
  CST_N_SHEETS,
} CstSheetId;

/* A frame is NULL when it is missing, damaged, all zero or not the size of a tile. */
typedef struct {
  CstSprite *frames[CST_SHEET_FRAMES];
  guint32 palette[CST_PALETTE_COLOURS];
  char *culprit; /* the name of the file that a missing frame is blamed on */
} CstSheet;

/* The art's own sheet: that of spring when the season has none, or else an empty one. */
const CstSheet *cst_art_get_sheet (CstArt *art, CstSheetId id, CstSeason season);
/* Tells the art that a scene had to do without part of this sheet. */
void cst_art_report_gap (CstArt *art, const CstSheet *sheet);
