#include "siege/damage/damage.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/build/walls.h"
#include "siege/damage/as-design.h"
#include "siege/damage/fit.h"
#include "siege/inspect.h"
#include "siege/markers/deploy.h"
#include "siege/overlays.h"

#define GATE_WIDTH 4

typedef enum {
  BREACH,
  FILL_MOAT,
  OPEN_GATE,
  BURN,
  REPAIR,
  DOCK,
  REBUILD_WALL,
  REBUILD_GATE,
} Deed;

/* How many of the block's cells that are not plain grass the design explains, less those that it
 * contradicts. Damage says nothing either way. */
static int
score_fit (const CstSiege *siege, const CstCastle *design)
{
  int score = 0;

  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    CstSiegeCell cell = siege->cells[i];
    gboolean bare = cell.flags == 0 && cell.frame < CST_N_GRASS_FRAMES;

    if (cell.flags & (CST_CELL_RUBBLE | CST_CELL_DOCKED))
      continue;
    if (design->frame[i] == CST_FRAME_GRASS)
      score -= !bare;
    else if (design->frame[i] == CST_FRAME_MOAT)
      score += cell.flags == CST_CELL_IMPASSABLE;
    else
      score += cell.frame == design->frame[i] ? 1 : -1;
  }
  return score;
}

int
cst_siege_choose_design (const CstRecord *siege, const CstRecord *const *designs, guint n_designs)
{
  int level = cst_siege_level (siege);
  gboolean unused = cst_record_is_unused (siege);
  int best = -1, best_score = 0;

  for (guint i = 0; i < n_designs; i++) {
    int score;

    if (!designs[i])
      continue;
    if (designs[i]->id.kind == CST_KIND_CASTLE && (int) designs[i]->id.index == level)
      return (int) i;

    score = unused ? 1 : score_fit (&siege->siege, &designs[i]->castle);
    if (score > best_score) {
      best = (int) i;
      best_score = score;
    }
  }
  return best;
}

static gboolean
is_wall (const CstBattlefield *whole, int cell)
{
  return whole->cells[cell].height > CST_HEIGHT_GROUND && whole->kinds[cell] != CST_TILE_HOUSE &&
         whole->kinds[cell] != CST_TILE_GATE;
}

static gboolean
is_gate (const CstBattlefield *whole, int cell)
{
  return whole->cells[cell].flags & (CST_CELL_GATE | CST_CELL_DRAWBRIDGE);
}

/* Repairs those of @cells where the design has such a thing. Returns whether it has any. */
static gboolean
rebuild (CstRuin *ruin, CstMask *cells, gboolean (*is_such) (const CstBattlefield *whole, int cell))
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    cells->cells[cell] = cells->cells[cell] && is_such (&ruin->whole, cell);
  cst_ruin_repair (ruin, cells);
  return cst_mask_count (cells) > 0;
}

/* As in a design, a wall that is drawn along its face has its whole thickness. */
static gboolean
rebuild_wall (CstRuin *ruin, const CstRecord *siege, CstMask *cells, const CstMask *selection)
{
  g_autoptr (CstRecord) design = cst_damage_as_design (siege, NULL);

  cst_wall_widen (design, cells);
  if (selection)
    cst_mask_combine (cells, selection, CST_COMBINE_INTERSECT);
  return rebuild (ruin, cells, is_wall);
}

/* A new string that says where the design is kept. */
static char *
dup_design_name (const CstRecord *siege)
{
  return siege->companion ? cst_record_id_to_string (siege->companion->id)
                          : g_strdup ("stnfield.pl8");
}

static gboolean
place_object (CstRuin *ruin, Deed deed, CstPoint at, const char *design, GError **error)
{
  CstMask cells = { CST_CASTLE_SIZE };

  if (deed == DOCK)
    return cst_ruin_dock (ruin, at, error);

  cst_mask_add_rect (&cells, (CstRect){ at.x, at.y, GATE_WIDTH, 1 });
  return rebuild (ruin, &cells, is_gate) ||
         cst_fail (error, CST_ERROR_NEEDS_DESIGN,
                   _ ("The game takes gates from the design in %s, which has none here"), design);
}

static gboolean
do_deed (CstRuin *ruin, const CstRecord *siege, const CstStroke *stroke, GError **error)
{
  static void (*const over_area[]) (CstRuin *, const CstMask *) = {
    [BREACH] = cst_ruin_breach, [FILL_MOAT] = cst_ruin_fill_moat, [OPEN_GATE] = cst_ruin_open_gates,
    [BURN] = cst_ruin_burn,     [REPAIR] = cst_ruin_repair,
  };
  g_autofree char *design = dup_design_name (siege);
  Deed deed = stroke->paint.brush->detail;
  CstMask covered;

  if (stroke->paint.brush->style == CST_BRUSH_OBJECT) {
    for (guint i = 0; i < stroke->n_points; i++)
      if (!place_object (ruin, deed, stroke->points[i], design, error))
        return FALSE;
    return TRUE;
  }

  cst_stroke_cover_images (stroke, siege, &covered);
  if (deed == REBUILD_WALL)
    return rebuild_wall (ruin, siege, &covered, stroke->selection) ||
           cst_fail (error, CST_ERROR_NEEDS_DESIGN,
                     _ ("The game takes walls from the design in %s, which has none here"), design);

  over_area[deed](ruin, &covered);
  return TRUE;
}

/* A zero block stays zero until something in it is really damaged. */
static void
keep_ruin (CstRecord *siege, const CstRuin *ruin)
{
  CstToll toll;

  cst_ruin_count (ruin, &toll);
  if (toll.any || !cst_record_is_unused (siege))
    siege->siege = ruin->block;
}

static gboolean
apply_deed (CstRecord *siege, const CstStroke *stroke, GError **error)
{
  g_autofree CstRuin *ruin = NULL;

  if (cst_record_is_unused (siege) && !siege->companion)
    return cst_fail (error, CST_ERROR_NEEDS_DESIGN,
                     _ ("No damage is recorded here, and starting some needs the castle’s design "
                        "from stnfield.pl8"));
  if (!cst_county_takes_damage (siege, error))
    return FALSE;

  ruin = cst_ruin_new (siege);
  if (!do_deed (ruin, siege, stroke, error))
    return FALSE;

  keep_ruin (siege, ruin);
  return TRUE;
}

static gboolean
refuse_oil (CstRecord *siege, const CstStroke *stroke, GError **error)
{
  g_autofree char *design = dup_design_name (siege);

  return cst_fail (error, CST_ERROR_NEEDS_DESIGN,
                   _ ("The game takes oil from the design in %s; siege damage cannot hold it"),
                   design);
}

static const CstBrush brushes[] = {
  /* Translators: a verb: knock a hole in a wall. */
  { "rubble", N_ ("Breach"), N_ ("Knocks walls down to rubble; towers are too strong"),
    N_ ("Damage"), CST_BRUSH_AREA, apply_deed, BREACH },
  { "fill-moat", N_ ("Fill Moat"), N_ ("Turns the moat into dry ground"), N_ ("Damage"),
    CST_BRUSH_AREA, apply_deed, FILL_MOAT },
  { "open-gate", N_ ("Smash Gate"), N_ ("Breaks open each gate or drawbridge that it touches"),
    N_ ("Damage"), CST_BRUSH_AREA, apply_deed, OPEN_GATE },
  { "burn", N_ ("Burn House"), N_ ("Burns down each house that it touches"), N_ ("Damage"),
    CST_BRUSH_AREA, apply_deed, BURN },
  { "siege-tower", N_ ("Siege Tower"), N_ ("Docks a siege tower against the wall beside it"),
    N_ ("Damage"), CST_BRUSH_OBJECT, apply_deed, DOCK, .footprint = { 3, 3 } },
  { "repair", N_ ("Repair"), N_ ("Puts back whatever the design has"), N_ ("Rebuild"),
    CST_BRUSH_AREA, apply_deed, REPAIR },
  { "wall", N_ ("Wall"), N_ ("Rebuilds a wall where the design has one"), N_ ("Rebuild"),
    CST_BRUSH_PATH, apply_deed, REBUILD_WALL },
  { "gate", N_ ("Gate"), N_ ("Rebuilds a gate where the design has one"), N_ ("Rebuild"),
    CST_BRUSH_OBJECT, apply_deed, REBUILD_GATE, .footprint = { GATE_WIDTH, 1 } },
  { "oil", N_ ("Oil Cauldron"), N_ ("Oil belongs in the castle’s design"), N_ ("Rebuild"),
    CST_BRUSH_OBJECT, refuse_oil, .footprint = { 1, 1 }, .aim = cst_marker_aim_oil },
  { "erase", N_ ("Eraser"), N_ ("Puts back whatever the design has"), NULL, CST_BRUSH_AREA,
    apply_deed, REPAIR },
  { 0 },
};

static gboolean
paint (CstRecord *siege, const CstStroke *stroke, GError **error)
{
  return stroke->paint.brush->apply (siege, stroke, error);
}

static const char *
name_damage (const CstRuin *ruin, CstPoint at)
{
  switch (cst_battlefield_kind (&ruin->field, at)) {
  case CST_TILE_RUBBLE:
    return "rubble";
  case CST_TILE_EARTH:
    return cst_battlefield_kind (&ruin->whole, at) == CST_TILE_MOAT ? "fill-moat" : "burn";
  case CST_TILE_OPEN_GATE:
  case CST_TILE_WRECK:
    return "open-gate";
  case CST_TILE_SIEGE_TOWER:
    return "siege-tower";
  default:
    return "repair";
  }
}

static CstPaint
pick (const CstRecord *siege, CstPoint at, const CstPaint *current)
{
  g_autofree CstRuin *ruin = cst_ruin_new (siege);

  return (CstPaint){ cst_brush_find (&cst_siege_domain, name_damage (ruin, at)) };
}

static char *
summarize (const CstRecord *siege, CstPoint at)
{
  g_autofree char *tile = cst_battlefield_summarize (siege, at);

  return g_strjoin (" · ", tile, cst_record_is_unused (siege) ? _ ("no damage recorded") : NULL,
                    NULL);
}

static const char *
state_label (const CstRecord *siege)
{
  if (cst_siege_level (siege) < 0)
    return _ ("None");
  if (cst_siege_state (siege) == CST_CASTLE_DAMAGED)
    return _ ("Damaged, so the game uses this block");

  /* Translators: said of a castle that has no damage. */
  return cst_siege_state (siege) == CST_CASTLE_WHOLE ? _ ("Whole") : _ ("Being built");
}

static void
describe (const CstRecord *siege, CstPoint at, GArray *facts)
{
  g_autofree CstRuin *ruin = cst_ruin_new (siege);

  cst_battlefield_describe (siege, at, facts);
  if (cst_castle_contains (at) && cst_ruin_is_damaged (ruin, cst_castle_index (at)))
    cst_facts_add (
      facts, _ ("Before the siege"), "%s",
      cst_tile_kind_label (cst_battlefield_kind (&ruin->whole, at), ruin->whole.material));
  if (siege->save)
    cst_facts_add (facts, _ ("County’s castle"), "%s", state_label (siege));
}

static void
cut (CstRecord *siege, const CstMask *selection)
{
  g_autofree CstRuin *ruin = cst_ruin_new (siege);

  cst_ruin_repair (ruin, selection);
  keep_ruin (siege, ruin);
}

static void
clear (CstRecord *siege)
{
  memset (siege->siege.cells, 0, sizeof siege->siege.cells);
}

/* The county's fields are not copied: they belong to the save, and follow from the cells. */
static gboolean
adopt (CstRecord *siege, const CstRecord *source, GError **error)
{
  if (cst_record_id_is_design (source->id))
    return cst_fail (error, CST_ERROR_NEEDS_DESIGN,
                     _ ("Siege damage cannot hold a design; put it in one of the castles"));
  if (source->id.kind != CST_KIND_SIEGE && source->id.kind != CST_KIND_BATTLE)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("Only siege damage or a battlefield can replace siege damage"));

  for (int i = 0; i < CST_CASTLE_CELLS; i++) {
    const CstBattleCell *fought = &source->battle.cells[i];

    siege->siege.cells[i] = source->id.kind == CST_KIND_SIEGE
                              ? source->siege.cells[i]
                              : (CstSiegeCell){ fought->frame, fought->flags & ~CST_CELL_BLOCKED };
  }
  return TRUE;
}

static gboolean
has_flag (const CstBattlefield *field)
{
  return cst_battlefield_find (field, CST_CELL_VICTORY).x >= 0;
}

/* A block without a flag, as a zero one is, would give a siege that cannot be won, so the game is
 * never told to use it. */
static void
settle (CstRecord *siege, const CstRecord *before)
{
  gboolean unused = cst_record_is_unused (siege);
  g_autofree CstRuin *ruin = NULL;
  CstToll toll = { 0 };

  if (!siege->save ||
      (!unused && before &&
       memcmp (siege->siege.cells, before->siege.cells, sizeof siege->siege.cells) == 0))
    return;

  ruin = cst_ruin_new (siege);
  if (!unused && has_flag (&ruin->field))
    cst_ruin_count (ruin, &toll);
  cst_county_record_toll (siege, &toll);
}

static gpointer
survey (const CstRecord *siege)
{
  return cst_ruin_new (siege);
}

static void
check_flag (gconstpointer data, CstReport *report)
{
  const CstRuin *ruin = data;

  if (!has_flag (&ruin->field))
    cst_report_add (
      report, cst_battlefield_find (&ruin->whole, CST_CELL_VICTORY), 0,
      _ ("This damage leaves no victory flag, so attackers could not take the castle"))
      ->fixable = has_flag (&ruin->whole);
}

static void
check_fit (gconstpointer data, CstReport *report)
{
  CstMask misfits;
  guint count = cst_ruin_find_misfits (data, &misfits);

  if (count > 0)
    cst_report_add (
      report, cst_castle_first (&misfits), 0,
      ngettext ("%u cell does not fit the design, from which the game takes heights and pictures",
                "%u cells do not fit the design, from which the game takes heights and pictures",
                count),
      count);
}

static void
fix_fit (CstRecord *siege, const CstProblem *problem)
{
  cst_siege_follow_design (siege, NULL);
}

static const CstRule rules[] = {
  { "damage-flag-missing", CST_SEVERITY_ERROR, check_flag, fix_fit, N_ ("Match the Design") },
  { "damage-misfit", CST_SEVERITY_WARNING, check_fit, fix_fit, N_ ("Match the Design") },
  { 0 },
};

const CstDomain cst_siege_domain = {
  .brushes = brushes,
  .rules = rules,
  .overlays = cst_siege_overlays,
  .survey = survey,
  .paint = paint,
  .classify = cst_battlefield_classify,
  .pick = pick,
  .summarize = summarize,
  .describe = describe,
  .cut = cut,
  .clear = clear,
  .adopt = adopt,
  .settle = settle,
};
