#include "app/canvas/camera.h"

#include <math.h>

#define FIT_MARGIN 16
#define KEPT_IN_VIEW 48

static const double zoom_ladder[] = { 0.1, 0.15, 0.2, 0.25, 1 / 3.0, 0.4, 0.5, 2 / 3.0,
                                      0.8, 1,    1.5, 2,    3,       4,   6,   8 };

CstPosition
cst_camera_to_scene (const CstCamera *camera, CstPosition on_canvas)
{
  return (CstPosition){ camera->middle.x + (on_canvas.x - camera->size.width / 2.0) / camera->zoom,
                        camera->middle.y +
                          (on_canvas.y - camera->size.height / 2.0) / camera->zoom };
}

CstPosition
cst_camera_to_canvas (const CstCamera *camera, CstPosition in_scene)
{
  return (CstPosition){ (in_scene.x - camera->middle.x) * camera->zoom + camera->size.width / 2.0,
                        (in_scene.y - camera->middle.y) * camera->zoom +
                          camera->size.height / 2.0 };
}

CstViewport
cst_camera_get_viewport (const CstCamera *camera, int scale_factor)
{
  CstPosition corner = cst_camera_to_scene (camera, (CstPosition){ 0 });
  double zoom = camera->zoom * scale_factor;

  return (CstViewport){
    .zoom = zoom,
    .origin = { (int) round (corner.x * zoom), (int) round (corner.y * zoom) },
    .size = { camera->size.width * scale_factor, camera->size.height * scale_factor },
    .scale_factor = scale_factor,
  };
}

/* The nearest to @middle that shows least of what lies beyond the scene. */
static double
keep_within (double middle, double seen, int scene)
{
  return seen < scene ? CLAMP (middle, seen / 2, scene - seen / 2) : scene / 2.0;
}

void
cst_camera_fit (CstCamera *camera, CstRect subject, CstSize scene)
{
  double across = (camera->size.width - 2.0 * FIT_MARGIN) / MAX (subject.width, 1);
  double down = (camera->size.height - 2.0 * FIT_MARGIN) / MAX (subject.height, 1);

  camera->zoom = CLAMP (MIN (across, down), zoom_ladder[0], 1);
  camera->middle.x =
    keep_within (subject.x + subject.width / 2.0, camera->size.width / camera->zoom, scene.width);
  camera->middle.y = keep_within (subject.y + subject.height / 2.0,
                                  camera->size.height / camera->zoom, scene.height);
}

void
cst_camera_zoom (CstCamera *camera, double zoom, CstPosition pivot)
{
  CstPosition before = cst_camera_to_scene (camera, pivot);
  CstPosition after;

  camera->zoom = CLAMP (zoom, zoom_ladder[0], CST_MAX_ZOOM);
  after = cst_camera_to_scene (camera, pivot);
  camera->middle.x += before.x - after.x;
  camera->middle.y += before.y - after.y;
}

double
cst_camera_step_zoom (const CstCamera *camera, int steps)
{
  const int top = G_N_ELEMENTS (zoom_ladder) - 1;
  int rung = 0;

  while (rung < top && zoom_ladder[rung] < camera->zoom)
    rung++;
  if (steps > 0 && zoom_ladder[rung] > camera->zoom)
    steps--;

  return zoom_ladder[CLAMP (rung + steps, 0, top)];
}

void
cst_camera_pan (CstCamera *camera, double dx, double dy, CstSize scene)
{
  double slack_x = MAX (camera->size.width / 2.0 - KEPT_IN_VIEW, 0) / camera->zoom;
  double slack_y = MAX (camera->size.height / 2.0 - KEPT_IN_VIEW, 0) / camera->zoom;

  camera->middle.x = CLAMP (camera->middle.x + dx / camera->zoom, -slack_x, scene.width + slack_x);
  camera->middle.y = CLAMP (camera->middle.y + dy / camera->zoom, -slack_y, scene.height + slack_y);
}

static double
scroll_within (double middle, double step, double seen, int scene)
{
  return CLAMP (middle + step, MIN (middle, seen / 2), MAX (middle, scene - seen / 2));
}

gboolean
cst_camera_scroll (CstCamera *camera, double dx, double dy, CstSize scene)
{
  CstPosition from = camera->middle;
  double zoom = camera->zoom;

  camera->middle.x = scroll_within (from.x, dx / zoom, camera->size.width / zoom, scene.width);
  camera->middle.y = scroll_within (from.y, dy / zoom, camera->size.height / zoom, scene.height);
  return camera->middle.x != from.x || camera->middle.y != from.y;
}
