/* The table through which the window and the command line edit a castle's design. */
#include "siege/domain.h"

#include <glib/gi18n-lib.h>

enum {
  FRAME_MOAT = 0xEE,
  FRAME_GRASS = 0xEF,
};

static gboolean
paint_ground (CstRecord *record, const CstStroke *stroke, GError **error)
{
  CstMask covered;

  cst_stroke_cover_images (stroke, record, &covered);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (covered.cells[cell])
      record->castle.frame[cell] = (guint8) stroke->paint.brush->detail;
  return TRUE;
}

static const CstBrush brushes[] = {
  { "grass", N_("Grass"), N_("Clears the ground"), N_("Ground"), CST_BRUSH_AREA, paint_ground,
    FRAME_GRASS },
  { "moat", N_("Moat"), N_("Digs water that attackers must fill in"), N_("Ground"), CST_BRUSH_PATH,
    paint_ground, FRAME_MOAT },
  { 0 },
};

static gboolean
paint (CstRecord *record, const CstStroke *stroke, GError **error)
{
  return stroke->paint.brush->apply (record, stroke, error);
}

static void
clear (CstRecord *record)
{
  memset (record->castle.frame, FRAME_GRASS, sizeof record->castle.frame);
  memset (record->castle.marker, 0, sizeof record->castle.marker);
}

const CstDomain cst_castle_domain = {
  .brushes = brushes,
  .paint = paint,
  .clear = clear,
};
