/* Times a template's sixteen sieges, and the playback of one in 1920×1080 frames off screen. Prints
 * a line "NAME MILLISECONDS" for each figure, for bench/run.py. */
#include <stdio.h>
#include <stdlib.h>

#include "render/art.h"
#include "render/playtest/tableau.h"
#include "siege/generate/templates.h"
#include "siege/playtest/replay.h"
#include "siege/playtest/verdict.h"
#include "timing.h"

#define USAGE "bench-siege FOLDER TEMPLATE builtin|game"
#define ROUNDS 3
#define WIDTH 1920
#define HEIGHT 1080
#define TICKS_PER_FRAME 11 /* eight times the game's speed */

static void
time_fighting (const CstRecord *design, const CstArmies *armies)
{
  double least = G_MAXDOUBLE;
  int ticks = 0;

  for (int round = 0; round < ROUNDS; round++) {
    double start = now ();
    g_autofree CstVerdict *verdict =
      cst_verdict_new (design, armies, CST_ALL_OF_THEM, CST_ALL_OF_THEM, NULL);
    double time = now () - start;

    least = MIN (least, time);
    ticks = 0;
    for (int i = 0; i < verdict->n_trials; i++)
      ticks += verdict->trials[i].run.ticks;
  }
  printf ("fight %f\ngame %d\n", least, ticks * CST_TICK_MS);
}

/* As the window does it, on a new surface, and with a new scene whenever something was damaged. */
static void
time_playback (const CstRecord *design, const CstArmies *armies, const CstLook *look)
{
  CstSetup setup = cst_armies_get_setup (armies, design->id, CST_BESIEGER_COUNTESS, 0);
  g_autoptr (CstReplay) replay = cst_replay_new (design, &setup, NULL);
  guint n_frames = cst_replay_get_run (replay)->ticks / TICKS_PER_FRAME + 1;
  g_autofree double *times = g_new (double, n_frames);
  g_autoptr (CstCache) cache = cst_cache_new ();
  g_autoptr (CstCast) cast = cst_cast_new ();
  double zoom = (double) WIDTH / (CST_CASTLE_SIDE * CST_CASTLE_TILE_SIDE);
  CstViewport viewport = { zoom, { 0, (WIDTH - HEIGHT) / 2 }, { WIDTH, HEIGHT } };
  int revision = -1;

  for (guint i = 0; i < n_frames; i++) {
    double start = now ();
    CstTableau tableau = { cst_replay_seek (replay, (int) i * TICKS_PER_FRAME), 0, CST_NO_INDEX };
    g_autoptr (cairo_surface_t) frame =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    g_autoptr (cairo_t) cr = NULL;

    if (tableau.assault->revision != revision) {
      g_autoptr (CstScene) scene = cst_tableau_dup_scene (&tableau, design, look);

      cst_cache_set_scene (cache, scene);
      revision = tableau.assault->revision;
    }
    cst_cache_draw (cache, frame, &viewport);
    cr = cairo_create (frame);
    cst_tableau_draw (&tableau, cast, cr, &viewport);
    times[i] = now () - start;
  }
  printf ("frame %f\n", percentile (times, n_frames, 99));
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstProject) project = argc == 4 ? cst_project_open (argv[1], NULL, &error) : NULL;
  g_autoptr (CstArt) art = project && g_str_equal (argv[3], "game") ? cst_art_new (project) : NULL;
  g_autoptr (CstRecord) design = NULL;
  CstArmies armies;
  guint level;

  if (!project || !cst_template_parse (&level, argv[2], &error)) {
    g_printerr ("%s\n", error ? error->message : "Usage: " USAGE);
    return EXIT_FAILURE;
  }

  design = cst_record_new ((CstRecordId){ CST_KIND_CASTLE, level });
  cst_template_build (design, level);
  cst_armies_init (&armies, design);
  time_fighting (design, &armies);
  time_playback (design, &armies, &(CstLook){ .art = art });
  return EXIT_SUCCESS;
}
