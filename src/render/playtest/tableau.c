#include <glib/gi18n-lib.h>
#include <math.h>

#include "format/error.h"
#include "render/compose.h"
#include "render/motifs/fabric.h"
#include "render/playtest/tableau-private.h"
#include "render/png.h"

#define MIN_SCALE 0.1
#define MAX_SCALE 4.0
#define PICK_RADIUS 1.2  /* cells */
#define SUBJECT_MARGIN 3 /* cells */
#define SWING_TICKS 14
#define FLICKER_TICKS 9
#define EMBER_TICKS 90.0
#define DARK 0x1B1A20FFu

CstSpot
cst_tableau_place_fighter (const CstTableau *tableau, const CstFighter *fighter)
{
  double left = fighter->doing == CST_DOING_WALK
                  ? MAX (fighter->delay - tableau->fraction, 0) / cst_traits[fighter->troop].pace
                  : 0;

  return (CstSpot){ fighter->at.x + 0.5 + (fighter->from.x - fighter->at.x) * left,
                    fighter->at.y + 0.5 + (fighter->from.y - fighter->at.y) * left };
}

static CstPose
choose_shooting_pose (const CstFighter *fighter)
{
  const CstTraits *traits = &cst_traits[fighter->troop];
  int since_first = fighter->work - CST_FIRST_STONE_TICKS;

  if (fighter->doing == CST_DOING_BOMBARD)
    return since_first >= 0 && since_first % traits->reload < 40 ? CST_POSE_STRIKE : CST_POSE_RAISE;
  if (!cst_troop_is_missile (fighter->troop) || fighter->aim == CST_NO_INDEX)
    return CST_POSE_STAND;

  return fighter->work > traits->reload / 2 ? CST_POSE_RAISE : CST_POSE_STRIKE;
}

static CstPose
choose_pose (const CstStaging *staging, const CstFighter *fighter)
{
  int own_time = staging->assault->run.ticks + 5 * (int) (fighter - staging->assault->fighters);
  gboolean is_engine = cst_troop_is_engine (fighter->troop);
  gboolean beat = own_time / (is_engine ? 2 * SWING_TICKS : SWING_TICKS) % 2;

  switch (fighter->doing) {
  case CST_DOING_WALK:
    return is_engine ? CST_POSE_STAND : beat ? CST_POSE_STRIDE : CST_POSE_PASS;
  case CST_DOING_MELEE:
  case CST_DOING_HACK:
    return beat ? CST_POSE_STRIKE : CST_POSE_RAISE;
  case CST_DOING_DIG:
    return own_time / (3 * SWING_TICKS) % 2 ? CST_POSE_DIG : CST_POSE_LIFT;
  case CST_DOING_DIE:
    return CST_POSE_FALLEN;
  default:
    return choose_shooting_pose (fighter);
  }
}

/* A bar over a figure that has lost men. */
static void
draw_strength (const CstStaging *staging, const CstFighter *fighter, CstSpot at)
{
  double scale = cst_cast_get_soldier_scale (staging->cast);
  double share = (double) fighter->men / fighter->men_at_start;
  double width = round (22 * scale), height = MAX (round (2.5 * scale), 2);
  double x = round (at.x - width / 2), y = round (at.y - 31 * scale - height);

  if (share >= 1 || !cst_fighter_is_alive (fighter))
    return;

  cst_fill_rect (staging->cr, cst_colour_with_alpha (DARK, 0xC0), x - 1, y - 1, width + 2,
                 height + 2);
  cst_fill_rect (staging->cr, cst_colour_light (cst_party_get_colour (fighter->party), 0.45), x, y,
                 ceil (width * share), height);
}

/* A pointer over each of the chosen group, which shows even in a crowd. */
static void
draw_pointer (const CstStaging *staging, CstSpot at)
{
  double size = 5.5 * staging->line;
  double tip = at.y - 36 * cst_cast_get_soldier_scale (staging->cast);

  CST_TRACE (staging->cr, { at.x, tip }, { at.x - size, tip - 1.5 * size },
             { at.x + size, tip - 1.5 * size });
  cst_set_colour (staging->cr, CST_CHOSEN_COLOUR);
  cairo_fill_preserve (staging->cr);
  cst_stroke_in (staging->cr, DARK, staging->line);
}

typedef struct {
  const CstFighter *fighter;
  CstSpot at;
} Placed;

static int
compare_depths (const void *a, const void *b)
{
  const Placed *first = a, *second = b;

  if (first->at.y != second->at.y)
    return first->at.y < second->at.y ? -1 : 1;

  return first->fighter < second->fighter ? -1 : 1;
}

static void
draw_fighters (const CstStaging *staging)
{
  Placed placed[CST_MAX_FIGURES];
  gsize count = 0;

  for (int i = 0; i < staging->assault->n_fighters; i++) {
    const CstFighter *fighter = &staging->assault->fighters[i];

    if (fighter->doing != CST_DOING_GONE)
      placed[count++] = (Placed){
        fighter, cst_staging_locate (staging, cst_tableau_place_fighter (staging->tableau, fighter))
      };
  }
  qsort (placed, count, sizeof *placed, compare_depths);

  for (gsize i = 0; i < count; i++) {
    const CstFighter *fighter = placed[i].fighter;
    CstFigurine figurine = { fighter->troop, fighter->party, fighter->facing,
                             choose_pose (staging, fighter) };

    cst_cast_draw_figurine (
      staging->cast, staging->cr, figurine, placed[i].at,
      fighter->doing == CST_DOING_DIE ? MIN (2.0 * fighter->delay / CST_DYING_TICKS, 1) : 1);
  }
  for (gsize i = 0; i < count; i++) {
    draw_strength (staging, placed[i].fighter, placed[i].at);
    if (placed[i].fighter->group == staging->tableau->group)
      draw_pointer (staging, placed[i].at);
  }
}

static CstSpot
place_shot (const CstStaging *staging, const CstShot *shot, double ticks_ago)
{
  double ahead = staging->tableau->fraction - ticks_ago;

  return cst_staging_locate (
    staging, (CstSpot){ (shot->position.x + ahead * shot->velocity.x) / CST_SHOT_UNIT,
                        (shot->position.y + ahead * shot->velocity.y) / CST_SHOT_UNIT });
}

static void
draw_arrow (const CstStaging *staging, const CstShot *shot)
{
  CstSpot tip = place_shot (staging, shot, 0);
  CstSpot tail = place_shot (staging, shot, shot->kind == CST_SHOT_BOLT ? 4.5 : 6.5);
  double lift = 0.3 * staging->cell;

  cairo_set_line_cap (staging->cr, CAIRO_LINE_CAP_ROUND);
  cst_trace_line (staging->cr, tail.x, tail.y - lift, tip.x, tip.y - lift);
  cst_stroke_in (staging->cr, cst_colour_with_alpha (DARK, 0xD0), 2.2 * staging->line);
  cst_trace_line (staging->cr, tail.x, tail.y - lift, (tail.x + 3 * tip.x) / 4,
                  (tail.y + 3 * tip.y) / 4 - lift);
  cst_stroke_in (staging->cr, 0xFFF6DCFF, staging->line);
}

/* A stone arcs over the distance to its aim, and skims on from there. */
static void
draw_stone (const CstStaging *staging, const CstShot *shot)
{
  const CstFighter *catapult = &staging->assault->fighters[shot->shooter];
  double flight = 8.0 * MAX (cst_point_distance (catapult->at, catapult->place), 1);
  double part = MIN ((shot->age + 7 + staging->tableau->fraction) / flight, 1);
  double lift = staging->cell * ((1 - part) + flight / 8 * part * (1 - part));
  double radius = MAX (0.26 * staging->cell, 3 * staging->line);
  CstSpot at = place_shot (staging, shot, 0);

  cst_trace_oval (staging->cr, at.x, at.y, radius, 0.6 * radius);
  cst_fill_in (staging->cr, CST_SHADOW_COLOUR);
  cst_trace_oval (staging->cr, at.x, at.y - lift, radius + staging->line, radius + staging->line);
  cst_fill_in (staging->cr, DARK);
  cst_trace_oval (staging->cr, at.x, at.y - lift, radius, radius);
  cst_fill_in (staging->cr, cst_colour_light (CST_STONE_COLOUR, 0.3));
}

static void
draw_oil (const CstStaging *staging, const CstShot *shot)
{
  CstSpot front = place_shot (staging, shot, 0), pot = place_shot (staging, shot, shot->age);

  cairo_set_line_cap (staging->cr, CAIRO_LINE_CAP_ROUND);
  cst_trace_line (staging->cr, pot.x, pot.y, front.x, front.y);
  cst_stroke_in (staging->cr, 0xF5A322E0, 0.55 * staging->cell);
}

static void
draw_flame (const CstStaging *staging, const CstShot *fire)
{
  guint32 hash = cst_point_hash (fire->at, 0), beat = hash % 64 + staging->assault->run.ticks;
  CstSpot foot = { fire->at.x + 0.3 + (hash >> 8) % 40 / 100.0,
                   fire->at.y + 0.3 + (hash >> 16) % 40 / 100.0 };

  cst_cast_draw_flame (staging->cast, staging->cr, (int) (beat / FLICKER_TICKS % CST_N_FLAMES),
                       cst_staging_locate (staging, foot),
                       MIN ((fire->life - fire->age) / EMBER_TICKS, 1));
}

static void
draw_shots (const CstStaging *staging, gboolean of_fire)
{
  static void (*const painters[]) (const CstStaging *, const CstShot *) = {
    [CST_SHOT_ARROW] = draw_arrow, [CST_SHOT_BOLT] = draw_arrow, [CST_SHOT_STONE] = draw_stone,
    [CST_SHOT_OIL] = draw_oil,     [CST_SHOT_FIRE] = draw_flame,
  };

  for (int i = 0; i < staging->assault->n_shots; i++) {
    const CstShot *shot = &staging->assault->shots[i];

    if ((shot->kind == CST_SHOT_FIRE) == of_fire)
      painters[shot->kind](staging, shot);
  }
}

void
cst_tableau_draw (const CstTableau *tableau, CstCast *cast, cairo_t *cr,
                  const CstViewport *viewport)
{
  CstStaging staging = {
    tableau,
    tableau->assault,
    cast,
    cr,
    viewport,
    CST_TILE * viewport->zoom,
    MAX (MAX (viewport->scale_factor, 1), viewport->zoom),
  };

  cst_cast_set_viewport (cast, viewport);
  cairo_save (cr);
  cst_staging_draw_works (&staging);
  cst_staging_draw_traces (&staging);
  draw_shots (&staging, TRUE);
  cst_staging_draw_orders (&staging);
  draw_fighters (&staging);
  draw_shots (&staging, FALSE);
  cst_staging_draw_stall (&staging);
  cairo_restore (cr);
}

CstScene *
cst_tableau_dup_scene (const CstTableau *tableau, const CstRecord *design, const CstLook *look)
{
  g_autoptr (CstRecord) damage = cst_assault_dup_damage (tableau->assault, design);
  const CstPoint (*points)[CST_MARKER_NUMBERS] = tableau->assault->points;
  CstScene *scene;

  scene = cst_scene_new (
    damage,
    &(CstLook){ .art = look->art, .grid = look->grid, .overlays = (const char *const[]){ NULL } });

  /* The armies are as much worth seeing as the castle. */
  for (CstMarkerKind kind = 0; kind < CST_N_MARKER_KINDS; kind++)
    for (int i = 0; i < CST_MARKER_NUMBERS; i++)
      if (points[kind][i].x && points[kind][i].y)
        cst_scene_show_cell (scene, points[kind][i], SUBJECT_MARGIN);
  cst_rect_intersect (scene->subject, (CstRect){ 0, 0, scene->size.width, scene->size.height },
                      &scene->subject);
  return scene;
}

int
cst_tableau_pick (const CstTableau *tableau, double x, double y)
{
  double least = PICK_RADIUS;
  int group = CST_NO_INDEX;

  for (int i = 0; i < tableau->assault->n_fighters; i++) {
    const CstFighter *fighter = &tableau->assault->fighters[i];
    CstSpot at = cst_tableau_place_fighter (tableau, fighter);
    double distance = hypot (at.x - x / CST_TILE, at.y - 0.25 - y / CST_TILE) -
                      (cst_troop_is_engine (fighter->troop) ? 1 : 0);

    if (distance < least && cst_fighter_is_alive (fighter)) {
      group = fighter->group;
      least = distance;
    }
  }
  return group;
}

typedef struct {
  const CstTableau *tableau;
  CstCast *cast;
  CstComposer composer;
} Print;

static void
draw_band (gconstpointer data, const CstRaster *band)
{
  const Print *print = data;
  CstRect area = band->area;
  CstViewport viewport = { print->composer.zoom, { area.x, area.y }, { area.width, area.height } };
  g_autoptr (cairo_surface_t) surface = NULL;
  g_autoptr (cairo_t) cr = NULL;

  cst_composer_draw (&print->composer, band);
  surface =
    cairo_image_surface_create_for_data ((guint8 *) band->pixels, CAIRO_FORMAT_ARGB32, area.width,
                                         area.height, (int) (band->stride * sizeof *band->pixels));
  cr = cairo_create (surface);
  cst_tableau_draw (print->tableau, print->cast, cr, &viewport);
  cairo_surface_flush (surface);
}

gboolean
cst_tableau_write_png (const CstTableau *tableau, CstScene *scene, double scale, const char *path,
                       GError **error)
{
  g_autoptr (CstAtlas) atlas = cst_atlas_new ();
  g_autoptr (CstCast) cast = cst_cast_new ();
  Print print = { tableau, cast, { scene, atlas, scale, 1 } };
  CstRect extent;

  if (!(scale >= MIN_SCALE && scale <= MAX_SCALE))
    return cst_fail (error, CST_ERROR_USAGE, _ ("The scale must be from %g to %g"), MIN_SCALE,
                     MAX_SCALE);

  extent = cst_composer_get_extent (&print.composer);
  return cst_png_write_bands (&(CstPngSource){ { extent.width, extent.height }, draw_band, &print },
                              path, error);
}
