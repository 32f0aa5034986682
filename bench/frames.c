/* Times the drawing of 1920×1080 frames off screen, against a plain copy of one, and watches the
 * memory over many strokes. Prints a line "NAME VALUE" for each figure; bench/run.py reads them.
 *
 * Usage: bench-frames FOLDER [STROKES]. It draws with the folder's game art if there is any. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "project/domains.h"
#include "render/art.h"
#include "render/cache.h"
#include "render/picture.h"

#define WIDTH 1920
#define HEIGHT 1080
#define PAN_STEP 24
#define PAN_FRAMES 60
#define STROKE_STEPS 20
#define TIMED_STROKES 50
#define SEED 1996

/* The window's own steps. */
static const double zooms[] = { 0.1, 0.15, 0.2, 0.25, 1 / 3.0, 0.4, 0.5, 2 / 3.0,
                                0.8, 1,    1.5, 2,    3,       4,   6,   8 };
#define FIT_RUNG 6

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
  GRand *chance;
  GArray *times;
} Stage;

/* Milliseconds of this thread's own processor time, which other programs disturb the least. */
static double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static void
note_time (Stage *stage, double start)
{
  double time = now () - start;

  g_array_append_val (stage->times, time);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
percentile (Stage *stage, int percent)
{
  g_array_sort (stage->times, compare_times);
  return g_array_index (stage->times, double, (stage->times->len - 1) * percent / 100);
}

static void
draw (Stage *stage)
{
  cst_cache_draw (stage->cache, stage->frame, &stage->viewport);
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
  aim (stage, zooms[FIT_RUNG]);
  draw (stage);
}

static double
time_copy (Stage *stage)
{
  const gsize size = sizeof (guint32) * WIDTH * HEIGHT;
  g_autofree guint8 *source = g_memdup2 (cairo_image_surface_get_data (stage->frame), size);

  g_array_set_size (stage->times, 0);
  for (int i = 0; i < 101; i++) {
    double start = now ();

    memcpy (cairo_image_surface_get_data (stage->frame), source, size);
    note_time (stage, start);
  }
  return percentile (stage, 50);
}

/* The median frame of a diagonal pan over ground not seen before, at the slowest zoom. */
static double
time_pan (Stage *stage)
{
  double slowest = 0;

  for (guint rung = 0; rung < G_N_ELEMENTS (zooms); rung++) {
    aim (stage, zooms[rung]);
    draw (stage);
    g_array_set_size (stage->times, 0);
    for (int i = 0; i < PAN_FRAMES; i++) {
      int step = i < PAN_FRAMES / 3 ? -PAN_STEP : PAN_STEP;
      double start = now ();

      stage->viewport.origin = cst_point_add (stage->viewport.origin, (CstPoint){ step, step / 2 });
      draw (stage);
      note_time (stage, start);
    }
    slowest = MAX (slowest, percentile (stage, 50));
  }
  return slowest;
}

/* Every step from the fitted view to each end of the range, each to a zoom not seen before. */
static void
time_zoom (Stage *stage)
{
  g_array_set_size (stage->times, 0);
  for (int way = -1; way <= 1; way += 2) {
    reopen (stage);
    for (guint rung = FIT_RUNG + way; rung < G_N_ELEMENTS (zooms); rung += way) {
      double start = now ();

      aim (stage, zooms[rung]);
      draw (stage);
      note_time (stage, start);
      g_debug ("zoom %.2f: %.2f ms", zooms[rung], now () - start);
      draw (stage);
      g_debug ("(%.1f)", now () - start);
    }
  }
}

/* As the window does it: each step paints the stroke so far on a fresh copy, then checks and draws.
 */
static void
drag (Stage *stage, const char *const *brushes, guint first_step)
{
  const CstDomain *domain = cst_domain_of (stage->record->id.kind);
  const char *brush =
    brushes[g_rand_int_range (stage->chance, 0, g_strv_length ((char **) brushes))];
  int side = cst_layout_of (stage->record->id.kind)->size.width;
  CstPoint points[STROKE_STEPS];
  CstStroke stroke = { domain, .points = points, .size = g_rand_int_range (stage->chance, 1, 4) };
  g_autoptr (CstRecord) painted = NULL;

  cst_paint_parse (&stroke.paint, domain, stage->record->id.kind, brush, NULL);
  points[0].x = g_rand_int_range (stage->chance, STROKE_STEPS, side - STROKE_STEPS);
  points[0].y = g_rand_int_range (stage->chance, STROKE_STEPS, side - STROKE_STEPS);
  for (guint i = 1, way = g_rand_int (stage->chance); i < STROKE_STEPS; i++)
    points[i] =
      cst_point_add (points[i - 1], cst_sides[(way + (g_rand_int (stage->chance) % 4 == 0)) % 4]);

  for (stroke.n_points = first_step; stroke.n_points <= STROKE_STEPS; stroke.n_points++) {
    double start = now ();

    g_clear_pointer (&painted, cst_record_unref);
    painted = cst_record_copy (stage->record);
    cst_stroke_apply (&stroke, painted, NULL);
    g_ptr_array_unref (cst_problems_find (domain, painted));
    show (stage, painted);
    draw (stage);
    if (first_step == 1)
      note_time (stage, start);
  }
  if (first_step > 1)
    cst_record_assign (&stage->record, painted);
  show (stage, stage->record);
  draw (stage);
}

static double
time_brush (Stage *stage, const char *const *brushes)
{
  reopen (stage);
  g_array_set_size (stage->times, 0);
  for (int i = 0; i < TIMED_STROKES; i++)
    drag (stage, brushes, 1);
  g_debug ("median brush step: %.2f ms", percentile (stage, 50));
  return percentile (stage, 99);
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

static void
watch_memory (Stage *stage, int n_strokes)
{
  reopen (stage);
  for (int i = 1; i <= n_strokes; i++) {
    drag (stage, map_brushes, STROKE_STEPS);
    if (i == n_strokes / 10)
      printf ("memory-early %f\n", resident_mebibytes ());
  }
  printf ("memory-late %f\n", resident_mebibytes ());
}

static gboolean
measure (Stage *stage, CstProject *project, const char *name, const char *const *brushes,
         GError **error)
{
  CstDocument *document = cst_project_find (project, name, error);

  if (!document)
    return FALSE;

  cst_record_assign (&stage->record, cst_document_get_record (document));
  stage->subject = (CstRect){ 0 };
  reopen (stage);
  printf ("%s-copy %f\n", name, time_copy (stage));
  printf ("%s-pan %f\n", name, time_pan (stage));
  time_zoom (stage);
  printf ("%s-zoom %f\n", name, percentile (stage, 50));
  printf ("%s-slowest-zoom %f\n", name, percentile (stage, 100));
  printf ("%s-brush %f\n", name, time_brush (stage, brushes));
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CstProject) project = cst_project_open (argc > 1 ? argv[1] : ".", NULL, &error);
  g_autoptr (CstArt) art = project ? cst_art_new (project) : NULL;
  g_autoptr (cairo_surface_t) frame =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (GRand) chance = g_rand_new_with_seed (SEED);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  Stage stage = { .look.art = art, .frame = frame, .chance = chance, .times = times };

  if (project && measure (&stage, project, "castle:0", castle_brushes, &error) &&
      measure (&stage, project, "map:0", map_brushes, &error) && argc > 2)
    watch_memory (&stage, (int) g_ascii_strtoll (argv[2], NULL, 10));
  if (error)
    g_printerr ("%s\n", error->message);

  g_clear_pointer (&stage.cache, cst_cache_free);
  g_clear_pointer (&stage.record, cst_record_unref);
  return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
