/* Under symmetry each image of a county is a partner county. The map stores no such link, so it
 * is read from the land: a partner is the county that lies where the image falls. */
#pragma once

#include "campaign/model/cell.h"
#include "edit/stroke.h"

/* The images of one stroke; the first is the stroke itself. */
typedef struct {
  guint count;
  CstTurn turns[CST_MAX_IMAGES];
} CstImages;

CstImages cst_stroke_images (const CstStroke *stroke);

/* For each image, the partner of @county, which is about to gain the cells of @gained. A county
 * that lies on its own image is its own partner. Where there is none yet it is a free id, or
 * @county itself when all are taken. The sea and the outside are their own partners. */
void cst_map_find_partners (const CstMap *map, guint8 county, const CstMask *gained,
                            const CstImages *images, guint8 partners[CST_MAX_IMAGES]);

/* For each image, the cells that it paints. Where images overlap, a cell goes to the one that
 * began nearest to it, so that partners meet at the axis. */
void cst_stroke_share_out (const CstStroke *stroke, const CstMask *covered, const CstImages *images,
                           CstMask shares[CST_MAX_IMAGES]);
