#include "app/dialogs/poster-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "app/widgets/notices.h"
#include "app/widgets/pixels.h"
#include "app/widgets/template.h"
#include "render/poster.h"

#define PREVIEW_WIDTH 900

/* Paper is at 300 dots to the inch, on its side. */
static const struct {
  const char *label;
  int width;
} sizes[] = {
  /* Translators: a size of picture, as opposed to sizes of paper. */
  { N_ ("Screen"), 1920 },   { N_ ("A4 Paper"), 3508 },    { N_ ("A3 Paper"), 4961 },
  { N_ ("A2 Paper"), 7016 }, { N_ ("As in the Game"), 0 },
};

struct _CstPosterDialog {
  AdwWindow parent_instance;

  CstScene *plain, *labelled;
  gboolean is_drawing, is_outdated;

  GtkPicture *preview;
  GtkEditable *heading;
  AdwComboRow *size;
  GtkSwitch *crop, *labels;
  GtkLabel *pixels;
};

G_DEFINE_FINAL_TYPE (CstPosterDialog, cst_poster_dialog, ADW_TYPE_WINDOW)

/* What a thread needs. */
typedef struct {
  CstPoster poster;
  CstScene *scene;
  char *title;
  char *path;
} Order;

static void
free_order (Order *order)
{
  cst_scene_unref (order->scene);
  g_free (order->title);
  g_free (order->path);
  g_free (order);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Order, free_order)

static Order *
order_new (CstPosterDialog *self)
{
  Order *order = g_new0 (Order, 1);

  order->scene =
    cst_scene_ref (gtk_switch_get_active (self->labels) ? self->labelled : self->plain);
  order->title = g_strstrip (g_strdup (gtk_editable_get_text (self->heading)));
  order->poster = (CstPoster){ sizes[adw_combo_row_get_selected (self->size)].width,
                               gtk_switch_get_active (self->crop), order->title };
  return order;
}

static void
draw_preview (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  g_task_return_pointer (task, cst_poster_draw (&order->poster, order->scene),
                         (GDestroyNotify) cairo_surface_destroy);
}

static void update (CstPosterDialog *self);

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CstPosterDialog) self = data;
  g_autoptr (GdkTexture) picture =
    cst_texture_new_take (g_task_propagate_pointer (G_TASK (result), NULL));

  self->is_drawing = FALSE;
  if (self->plain)
    gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (picture));
  if (self->is_outdated)
    update (self);
}

static void
update (CstPosterDialog *self)
{
  g_autoptr (Order) order = self->plain ? order_new (self) : NULL;
  g_autoptr (GTask) task = NULL;
  g_autofree char *pixels = NULL;
  CstSize size;

  self->is_outdated = self->is_drawing;
  if (!order || self->is_drawing)
    return;

  size = cst_poster_measure (&order->poster, order->scene);
  pixels = g_strdup_printf (_ ("%d × %d pixels"), size.width, size.height);
  gtk_label_set_text (self->pixels, pixels);

  self->is_drawing = TRUE;
  order->poster.width = PREVIEW_WIDTH;
  task = g_task_new (NULL, NULL, on_drawn, g_object_ref (self));
  g_task_set_task_data (task, g_steal_pointer (&order), (GDestroyNotify) free_order);
  g_task_run_in_thread (task, draw_preview);
}

static gboolean
write_poster (gpointer data, CstJob *job, GError **error)
{
  const Order *order = data;

  return cst_poster_write_png (&order->poster, order->scene, order->path, error);
}

static void
on_written (gpointer window, gpointer data)
{
  g_autofree char *name = g_filename_display_basename (((const Order *) data)->path);
  g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);

  cst_notice_post (window, &(CstNotice){ CST_NOTICE_PASSING, text });
}

static void
on_path_chosen (gpointer self, const char *path)
{
  Order *order = order_new (self);

  order->path = g_strdup (path);
  cst_job_start (gtk_window_get_transient_for (self),
                 &(CstJobPlan){ _ ("Exporting…"), _ ("Could Not Export"), .work = write_poster,
                                .done = on_written, .free_data = (GDestroyNotify) free_order },
                 order);
  gtk_window_close (self);
}

static void
on_export (CstPosterDialog *self)
{
  const char *title = gtk_editable_get_text (self->heading);

  cst_choose_path (self,
                   &(CstChoice){ CST_CHOOSE_NEW_FILE,
                                 _ ("Export Picture"),
                                 "*.png",
                                 { "png" },
                                 *title ? title : _ ("Picture") },
                   on_path_chosen);
}

static void
cst_poster_dialog_dispose (GObject *object)
{
  CstPosterDialog *self = CST_POSTER_DIALOG (object);

  g_clear_pointer (&self->plain, cst_scene_unref);
  g_clear_pointer (&self->labelled, cst_scene_unref);
  cst_widget_dispose_template (object);

  G_OBJECT_CLASS (cst_poster_dialog_parent_class)->dispose (object);
}

static void
cst_poster_dialog_class_init (CstPosterDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cst_poster_dialog_dispose;
  cst_widget_class_set_template (widget_class, CST_UI ("poster-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstPosterDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, CstPosterDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, CstPosterDialog, size);
  gtk_widget_class_bind_template_child (widget_class, CstPosterDialog, crop);
  gtk_widget_class_bind_template_child (widget_class, CstPosterDialog, labels);
  gtk_widget_class_bind_template_child (widget_class, CstPosterDialog, pixels);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cst_poster_dialog_init (CstPosterDialog *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    gtk_string_list_append (labels, _ (sizes[i].label));
  adw_combo_row_set_model (self->size, G_LIST_MODEL (labels));
}

void
cst_poster_dialog_present (GtkWindow *parent, CstEditor *editor)
{
  CstPosterDialog *self = g_object_new (CST_TYPE_POSTER_DIALOG, "transient-for", parent, NULL);
  g_autofree char *title = cst_document_dup_title (cst_editor_get_document (editor));
  CstLook look = cst_editor_get_look (editor);

  gtk_editable_set_text (self->heading, title);
  self->labelled = cst_scene_new (cst_editor_get_record (editor), &look);
  look.overlays = (const char *const[]){ NULL };
  self->plain = cst_scene_new (cst_editor_get_record (editor), &look);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}
