#include "app/widgets/thumbnail.h"

#include "app/widgets/pixels.h"
#include "render/art.h"
#include "render/picture.h"

#define LATEST_REQUEST "castellan-thumbnail"

typedef struct Request Request;

struct Request {
  cairo_surface_t *(*draw) (const Request *request);
  CstPaint paint;
  CstRect cells;
  CstRecord *record;
  CstLook look;
  CstSize size;

  GWeakRef picture;
  GCancellable *superseded;
  cairo_surface_t *result;
};

static cairo_surface_t *
draw_plain (const Request *request)
{
  g_autoptr (CstScene) scene = cst_scene_new (request->record, &request->look);

  return cst_picture_thumbnail (scene, request->size);
}

static cairo_surface_t *
draw_detail (const Request *request)
{
  g_autoptr (CstScene) scene = cst_scene_new (request->record, &request->look);

  return cst_picture_detail (scene, request->cells, request->size);
}

static cairo_surface_t *
draw_labelled (const Request *request)
{
  g_autoptr (CstScene) scene = cst_scene_new (request->record, &request->look);

  return cst_picture_crop (scene, cst_scene_get_subject (scene), request->size, FALSE);
}

static cairo_surface_t *
draw_swatch (const Request *request)
{
  return cst_picture_swatch (&request->paint, request->record, &request->look, request->size.width);
}

static void
finish_request (gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GtkPicture) picture = g_weak_ref_get (&request->picture);

  if (picture && !g_cancellable_is_cancelled (request->superseded)) {
    g_autoptr (GdkPaintable) paintable =
      cst_paintable_new_take (g_steal_pointer (&request->result), GTK_WIDGET (picture));

    gtk_picture_set_paintable (picture, paintable);
  }

  g_weak_ref_clear (&request->picture);
  g_clear_object (&request->superseded);
  g_clear_pointer (&request->result, cairo_surface_destroy);
  g_clear_pointer (&request->record, cst_record_unref);
  g_clear_pointer (&request->look.art, cst_art_unref);
}

static void
draw_request (gpointer data, gpointer unused)
{
  Request *request = data;

  if (!g_cancellable_is_cancelled (request->superseded))
    request->result = request->draw (request);
  g_idle_add_once (finish_request, request);
}

/* One thread, so that thumbnails never crowd out the canvas. What the user is working with goes
 * ahead of the long lists. */
static gboolean
queue_request (gpointer data)
{
  static GThreadPool *pool;
  Request *request = data;
  gboolean urgent = request->draw != draw_plain;

  if (!pool)
    pool = g_thread_pool_new (draw_request, NULL, 1, FALSE, NULL);
  g_thread_pool_push (pool, request, NULL);
  if (urgent)
    g_thread_pool_move_to_front (pool, request);
  return G_SOURCE_REMOVE;
}

static void
supersede (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

static void
start_request (GtkWidget *thumbnail, Request wanted, const CstRecord *record, const CstLook *look)
{
  GtkWidget *picture = gtk_widget_get_last_child (thumbnail);
  int scale = gtk_widget_get_scale_factor (thumbnail);
  Request *request = g_memdup2 (&wanted, sizeof wanted);

  request->record = cst_record_ref (record);
  request->look =
    (CstLook){ .art = look->art ? cst_art_ref (look->art) : NULL, .season = look->season };
  gtk_widget_get_size_request (thumbnail, &request->size.width, &request->size.height);
  request->size = (CstSize){ request->size.width * scale, request->size.height * scale };
  g_weak_ref_init (&request->picture, picture);
  request->superseded = g_cancellable_new ();

  g_object_set_data_full (G_OBJECT (picture), LATEST_REQUEST, g_object_ref (request->superseded),
                          supersede);
  g_idle_add_full (G_PRIORITY_LOW, queue_request, request, NULL);
}

/* An overlay ignores the size of what lies over it, so the picture's pixels never move the layout.
 */
GtkWidget *
cst_thumbnail_new (CstSize size)
{
  GtkWidget *thumbnail = g_object_new (
    GTK_TYPE_OVERLAY, "width-request", size.width, "height-request", size.height, "halign",
    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (thumbnail, "thumbnail");
  gtk_overlay_add_overlay (
    GTK_OVERLAY (thumbnail),
    g_object_new (GTK_TYPE_PICTURE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  return thumbnail;
}

void
cst_thumbnail_clear (GtkWidget *thumbnail)
{
  GtkWidget *picture = gtk_widget_get_last_child (thumbnail);

  g_object_set_data (G_OBJECT (picture), LATEST_REQUEST, NULL);
  gtk_picture_set_paintable (GTK_PICTURE (picture), NULL);
}

void
cst_thumbnail_show (GtkWidget *thumbnail, const CstRecord *record, const CstLook *look)
{
  start_request (thumbnail, (Request){ draw_plain }, record, look);
}

void
cst_thumbnail_show_detail (GtkWidget *thumbnail, const CstRecord *record, CstRect cells,
                           const CstLook *look)
{
  start_request (thumbnail, (Request){ draw_detail, .cells = cells }, record, look);
}

void
cst_thumbnail_show_labelled (GtkWidget *thumbnail, const CstRecord *record, const CstLook *look)
{
  start_request (thumbnail, (Request){ draw_labelled }, record, look);
}

void
cst_thumbnail_show_swatch (GtkWidget *thumbnail, const CstPaint *paint, const CstRecord *record,
                           const CstLook *look)
{
  start_request (thumbnail, (Request){ draw_swatch, *paint }, record, look);
}
