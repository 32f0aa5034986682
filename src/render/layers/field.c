/* Chooses the glyphs of a field battle. */
#include "render/layers/layers.h"

#include "render/sheet.h"
#include "skirmish/model/pictures.h"
#include "skirmish/paint/bridges.h"

#define N_TURFS 12
#define N_LOOKS 16
#define N_WATERS 7

typedef gboolean (*Test) (const CstFieldPlan *plan, CstPoint at);

/* Off the field, the ground carries on. */
static guint8
ring_of (const CstFieldPlan *plan, CstPoint at, Test test)
{
  guint8 ring = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    CstPoint next = cst_point_add (at, cst_around[i]);

    ring |= test (plan, (CstPoint){ CLAMP (next.x, 0, CST_CASTLE_SIDE - 1),
                                    CLAMP (next.y, 0, CST_CASTLE_SIDE - 1) })
            << i;
  }
  return ring;
}

static gboolean
is_dry (const CstFieldPlan *plan, CstPoint at)
{
  return !cst_field_is_river (plan, at);
}

static gboolean
is_stakes (const CstFieldPlan *plan, CstPoint at)
{
  return cst_field_cell (plan, at)->ground == CST_GROUND_STAKES;
}

/* Stakes that touch only at a corner do not stop men, so they are not drawn joined. */
static guint8
link_stakes (const CstFieldPlan *plan, CstPoint at)
{
  guint links = ring_of (plan, at, is_stakes) & CST_RING_SIDES;

  if (links == 0)
    links = CST_RING_EAST;
  return (links & (links - 1)) == 0 ? links | links << 4 | links >> 4 : links;
}

static guint8
find_edge (const CstFieldPlan *plan, CstPoint at)
{
  return cst_shore_ring (~cst_field_find_alike (plan, at));
}

static void
lay_built_in (const CstFieldPlan *plan, CstGlyph *glyphs, CstPoint at)
{
  const CstFieldCell *cell = cst_field_cell (plan, at);
  guint32 chance = cst_point_hash (at, 0);
  guint8 look = chance % N_LOOKS;

  glyphs[CST_LAYER_GROUND] = (CstGlyph){ CST_MOTIF_TURF, chance % N_TURFS };
  if (cst_field_is_river (plan, at))
    glyphs[CST_LAYER_COVER] =
      (CstGlyph){ CST_MOTIF_MOAT, chance % N_WATERS, cst_shore_ring (ring_of (plan, at, is_dry)) };
  if (cell->deck)
    glyphs[CST_LAYER_SHADE] =
      (CstGlyph){ CST_MOTIF_BRIDGE, 0, CST_PART (cell->column, cell->deck) };

  switch (cell->ground) {
  case CST_GROUND_FOREST:
    glyphs[CST_LAYER_COVER] = (CstGlyph){ CST_MOTIF_FOREST_FLOOR, 0, find_edge (plan, at) };
    glyphs[CST_LAYER_SHADE] = (CstGlyph){ CST_MOTIF_UNDERWOOD, 0, cst_field_find_alike (plan, at) };
    glyphs[CST_LAYER_TALL] = (CstGlyph){ CST_MOTIF_CANOPY, look };
    break;
  case CST_GROUND_SCRUB:
    glyphs[CST_LAYER_COVER] = (CstGlyph){ CST_MOTIF_HEATH, chance % 2, find_edge (plan, at) };
    glyphs[CST_LAYER_LOW] = (CstGlyph){ CST_MOTIF_SCRUB, look };
    break;
  case CST_GROUND_STAKES:
    glyphs[CST_LAYER_TALL] = (CstGlyph){ CST_MOTIF_STAKES, chance % 2, link_stakes (plan, at) };
    break;
  case CST_GROUND_ROCKS:
    glyphs[CST_LAYER_LOW] = (CstGlyph){ CST_MOTIF_ROCKS, look };
    break;
  case CST_GROUND_BUSHES:
    glyphs[CST_LAYER_LOW] = (CstGlyph){ CST_MOTIF_BUSH, look };
    break;
  default:
    break;
  }
}

void
cst_scene_lay_field (CstScene *scene, const CstRecord *record)
{
  g_autofree CstFieldPlan *plan = cst_field_plan_new (&record->field);
  CstArt *art = scene->style.art;
  const CstSheet *sheet = art ? cst_art_get_sheet (art, CST_SHEET_FIELD, CST_SEASON_SPRING) : NULL;

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    CstPoint at = cst_castle_point (cell);
    CstGlyph *glyphs = cst_scene_slot (scene, at)->glyphs;
    guint8 frame = sheet ? cst_field_frame (&record->field, plan, at) : 0;

    if (sheet && sheet->frames[frame]) {
      glyphs[CST_LAYER_GROUND] = (CstGlyph){ CST_MOTIF_GAME_TILE, frame, CST_SHEET_FIELD };
      continue;
    }
    if (sheet)
      cst_art_report_gap (art, sheet);
    lay_built_in (plan, glyphs, at);
  }
}
