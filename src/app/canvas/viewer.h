/* What the editor's canvas and the playtest's arena share: a camera on a scene, steered by the
 * wheel, the touchpad and pinching. It is always the size of its viewport. Its "zoom" property can
 * be watched. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/camera.h"

#define CST_WHEEL_PIXELS 64 /* that one click of the wheel pans */

#define CST_TYPE_VIEWER (cst_viewer_get_type ())
#define CST_VIEWER(object) G_TYPE_CHECK_INSTANCE_CAST (object, CST_TYPE_VIEWER, CstViewer)

/* The members are for subclasses, which also follow the pointer. */
typedef struct {
  GtkWidget parent_instance;

  CstCamera camera;
  gboolean fitted;
  CstPosition pointer;
  gboolean has_pointer;
  double pinch_zoom, scroll_steps;
} CstViewer;

typedef struct {
  GtkWidgetClass parent_class;

  /* NULL while there is nothing to show. */
  CstScene *(*get_scene) (CstViewer *self);
  /* Returns FALSE when the picture is rough, and the next one would be sharp. */
  gboolean (*draw) (CstViewer *self, GtkSnapshot *snapshot, const CstViewport *viewport);
  /* After the wheel or a pinch. */
  void (*steered) (CstViewer *self);
  /* Whether the view must not move just now. May be NULL. */
  gboolean (*is_held_still) (CstViewer *self);
} CstViewerClass;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstViewer, g_object_unref)

GType cst_viewer_get_type (void);

double cst_viewer_get_zoom (CstViewer *self);
/* These zoom at the pointer when it is over the widget, and otherwise at the middle. */
void cst_viewer_set_zoom (CstViewer *self, double zoom);
void cst_viewer_step_zoom (CstViewer *self, int steps);
/* Fits the scene, and keeps it fitted as the widget is resized until the user moves the view. */
void cst_viewer_fit (CstViewer *self);
void cst_viewer_pan (CstViewer *self, double dx, double dy);
/* For a subclass that has moved the camera itself. */
void cst_viewer_moved (CstViewer *self);

/* The middle of a cell, in the widget's coordinates. */
CstPosition cst_viewer_locate (CstViewer *self, CstPoint cell);
