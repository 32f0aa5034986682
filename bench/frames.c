/* Times the drawing of 1920×1080 frames off screen, and a plain copy of one; or, given a number of
 * strokes, watches the memory over them. Prints a line "NAME VALUE" for each figure, in
 * milliseconds or mebibytes, for bench/run.py. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/canvas/camera.h"
#include "edit/domain.h"
#include "render/art.h"
#include "render/cache.h"
#include "render/picture.h"
#include "timing.h"

#define USAGE "bench-frames FOLDER RECORD builtin|game [STROKES|copy|zoom|sharp|brush|checked]"
#define ROUNDS 5
#define WIDTH 1920
#define HEIGHT 1080
#define N_COPIES 60
#define STROKE_STEPS 20
#define TIMED_STROKES 25
#define SEED 1996
#define FIT_ZOOM 0.5

static const char *const map_brushes[] = { "county:3", "road",  "forest", "sea",
                                           "grass",    "field", NULL };
static const char *const castle_brushes[] = { "wall", "moat", "grass", NULL };

typedef struct {
  CstRecord *record;
  CstLook look;
  CstCache *cache;
  CstRect subject;
  CstViewport viewport;
  cairo_surface_t *frame;
  GArray *times; /* the least so far of each frame in a round */
  guint n_timed;
  gboolean checks; /* whether a brush step includes them */
} Stage;

static void
note_time (Stage *stage, double start)
{
  double time = now () - start;

  if (stage->n_timed == stage->times->len)
    g_array_append_val (stage->times, time);
  else if (time < g_array_index (stage->times, double, stage->n_timed))
    g_array_index (stage->times, double, stage->n_timed) = time;
  stage->n_timed++;
}

static void
draw_sharp (Stage *stage)
{
  if (!cst_cache_update (stage->cache, &stage->viewport))
    cst_cache_update (stage->cache, &stage->viewport);
}

static void
show (Stage *stage, const CstRecord *record)
{
  g_autoptr (CstScene) scene = cst_scene_new (record, &stage->look);

  cst_cache_set_scene (stage->cache, scene);
  if (stage->subject.width == 0)
    stage->subject = cst_scene_get_subject (scene);
}

static void
aim (Stage *stage, double zoom)
{
  CstRect subject = stage->subject;
  CstPoint origin = { (int) ((subject.x + subject.width / 2.0) * zoom) - WIDTH / 2,
                      (int) ((subject.y + subject.height / 2.0) * zoom) - HEIGHT / 2 };

  stage->viewport = (CstViewport){ zoom, origin, { WIDTH, HEIGHT } };
}

/* As a window that has just opened: nothing is cached but its first frame. */
static void
reopen (Stage *stage)
{
  g_clear_pointer (&stage->cache, cst_cache_free);
  stage->cache = cst_cache_new ();
  show (stage, stage->record);
  aim (stage, FIT_ZOOM);
  draw_sharp (stage);
}

static void
copy_frames (Stage *stage)
{
  const gsize size = sizeof (guint32) * WIDTH * HEIGHT;
  g_autofree guint8 *source = g_memdup2 (cairo_image_surface_get_data (stage->frame), size);

  memset (source, 1, size);
  for (int i = 0; i < N_COPIES; i++) {
    double start = now ();

    memcpy (cairo_image_surface_get_data (stage->frame), source, size);
    note_time (stage, start);
  }
}

/* Every step from the fitted view to each end of the range, each to a zoom not seen before. */
static void
step_zoom (Stage *stage, gboolean until_sharp)
{
  for (int way = -1; way <= 1; way += 2) {
    CstCamera camera = { FIT_ZOOM };

    reopen (stage);
    while ((camera.zoom = cst_camera_step_zoom (&camera, way)) != stage->viewport.zoom) {
      double start = now ();

      aim (stage, camera.zoom);
      if (!cst_cache_update (stage->cache, &stage->viewport) && until_sharp)
        draw_sharp (stage);
      note_time (stage, start);
      g_debug ("zoom %.2f: %.2f ms", camera.zoom, now () - start);
      draw_sharp (stage);
    }
  }
}

static void
zoom_once (Stage *stage)
{
  step_zoom (stage, FALSE);
}

static void
zoom_and_sharpen (Stage *stage)
{
  step_zoom (stage, TRUE);
}

/* As the window does it, a step paints the stroke so far on a fresh copy, and draws it. The window
 * leaves the checks to a thread. Returns the record after the last step. */
static CstRecord *
drag (Stage *stage, GRand *chance, guint first_step)
{
  CstKind kind = stage->record->id.kind;
  const CstDomain *domain = cst_domain_of (kind);
  const char *const *brushes = kind == CST_KIND_MAP ? map_brushes : castle_brushes;
  int side = cst_layout_of (kind)->size.width;
  CstPoint points[STROKE_STEPS];
  CstStroke stroke = { domain, .points = points, .size = g_rand_int_range (chance, 1, 4) };
  CstRecord *painted = NULL;

  cst_paint_parse (&stroke.paint, domain, kind,
                   brushes[g_rand_int (chance) % g_strv_length ((char **) brushes)], NULL);
  points[0].x = g_rand_int_range (chance, STROKE_STEPS, side - STROKE_STEPS);
  points[0].y = g_rand_int_range (chance, STROKE_STEPS, side - STROKE_STEPS);
  for (guint i = 1, way = g_rand_int (chance); i < STROKE_STEPS; i++)
    points[i] =
      cst_point_add (points[i - 1], cst_sides[(way + (g_rand_int (chance) % 4 == 0)) % 4]);

  for (stroke.n_points = first_step; stroke.n_points <= STROKE_STEPS; stroke.n_points++) {
    double start = now ();

    g_clear_pointer (&painted, cst_record_unref);
    painted = cst_record_copy (stage->record);
    cst_stroke_apply (&stroke, painted, NULL);
    if (stage->checks)
      g_ptr_array_unref (cst_problems_find (domain, painted));
    show (stage, painted);
    draw_sharp (stage);
    note_time (stage, start);
  }
  return painted;
}

static void
brush (Stage *stage)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (SEED);

  for (int i = 0; i < TIMED_STROKES; i++) {
    cst_record_unref (drag (stage, chance, 1));
    show (stage, stage->record);
    draw_sharp (stage);
  }
}

static void
brush_and_check (Stage *stage)
{
  stage->checks = TRUE;
  brush (stage);
  stage->checks = FALSE;
}

/* The work is the same in every round, so each frame's least time is the one least disturbed by
 * other programs. */
static void
time_frames (Stage *stage, const char *only)
{
  static const struct {
    const char *name;
    void (*run) (Stage *stage);
    int percent;
  } works[] = {
    { "copy", copy_frames, 50 },        { "zoom", zoom_once, 100 },
    { "sharp", zoom_and_sharpen, 100 }, { "brush", brush, 99 },
    { "checked", brush_and_check, 99 },
  };
  guint starts[G_N_ELEMENTS (works) + 1] = { 0 };

  for (int round = 0; round < ROUNDS; round++) {
    stage->n_timed = 0;
    for (guint i = 0; i < G_N_ELEMENTS (works); i++) {
      if (!only || g_str_equal (only, works[i].name)) {
        reopen (stage);
        works[i].run (stage);
      }
      starts[i + 1] = stage->n_timed;
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS (works); i++)
    if (starts[i + 1] > starts[i])
      printf ("%s %f\n", works[i].name,
              percentile (&g_array_index (stage->times, double, starts[i]),
                          starts[i + 1] - starts[i], works[i].percent));
}

static double
resident_mebibytes (void)
{
  g_autofree char *text = NULL;
  char *after_size;

  if (!g_file_get_contents ("/proc/self/statm", &text, NULL, NULL))
    return 0;

  g_ascii_strtod (text, &after_size);
  return g_ascii_strtod (after_size, NULL) * (double) sysconf (_SC_PAGESIZE) / (1 << 20);
}

/* Strokes pile up on the record, and in the document's history if there is one. */
static void
watch_memory (Stage *stage, int n_strokes, CstDocument *document)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (SEED);

  reopen (stage);
  stage->checks = TRUE;
  for (int i = 1; i <= n_strokes; i++) {
    g_autoptr (CstRecord) painted = drag (stage, chance, STROKE_STEPS);

    stage->n_timed = 0;
    if (document)
      cst_document_commit (document, painted, "Stroke");
    cst_record_assign (&stage->record, document ? cst_document_get_record (document) : painted);
    if (i == n_strokes / 10)
      printf ("%s-early %f\n", document ? "history" : "memory", resident_mebibytes ());
  }
  printf ("%s-late %f\n", document ? "history" : "memory", resident_mebibytes ());
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstProject) project = argc > 3 ? cst_project_open (argv[1], NULL, &error) : NULL;
  CstDocument *document = project ? cst_project_find (project, argv[2], &error) : NULL;
  g_autoptr (CstArt) art = document && g_str_equal (argv[3], "game") ? cst_art_new (project) : NULL;
  g_autoptr (cairo_surface_t) frame =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  Stage stage = { .look.art = art, .frame = frame, .times = times };

  if (!document) {
    g_printerr ("%s\n", error ? error->message : "Usage: " USAGE);
    return EXIT_FAILURE;
  }

  cst_record_assign (&stage.record, cst_document_get_record (document));
  if (argc > 4 && g_ascii_isdigit (*argv[4])) {
    watch_memory (&stage, (int) g_ascii_strtoll (argv[4], NULL, 10), NULL);
    cst_record_assign (&stage.record, cst_document_get_record (document));
    watch_memory (&stage, (int) g_ascii_strtoll (argv[4], NULL, 10), document);
  } else {
    time_frames (&stage, argv[4]);
  }
  g_clear_pointer (&stage.cache, cst_cache_free);
  cst_record_unref (stage.record);
  return EXIT_SUCCESS;
}
