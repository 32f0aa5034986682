/* Which part of a scene the canvas shows, and how large. All lengths are logical pixels. */
#pragma once

#include "render/cache.h"

typedef struct {
  double x, y;
} CstPosition;

typedef struct {
  double zoom;
  CstPosition middle; /* the scene point in the middle of the canvas */
  CstSize size;       /* of the canvas */
} CstCamera;

CstPosition cst_camera_to_scene (const CstCamera *camera, CstPosition on_canvas);
CstPosition cst_camera_to_canvas (const CstCamera *camera, CstPosition in_scene);
/* Snapped to whole device pixels, which keeps the cache's chunks sharp and free of seams. */
CstViewport cst_camera_get_viewport (const CstCamera *camera, int scale_factor);

void cst_camera_fit (CstCamera *camera, CstRect subject, CstSize scene);
/* Keeps the scene point under @pivot where it is. */
void cst_camera_zoom (CstCamera *camera, double zoom, CstPosition pivot);
/* The zoom @steps rungs up or down a fixed ladder, so that out and in again ends where it began. */
double cst_camera_step_zoom (const CstCamera *camera, int steps);
/* Moves the view, but never so far that none of the scene is left in it. */
void cst_camera_pan (CstCamera *camera, double dx, double dy, CstSize scene);
/* Moves it only towards what of the scene is out of sight. Returns whether it moved. */
gboolean cst_camera_scroll (CstCamera *camera, double dx, double dy, CstSize scene);
