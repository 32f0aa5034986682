#include "app/trace/reference-bar.h"

#include <glib/gi18n.h>

#include "app/canvas/canvas.h"
#include "app/dialogs/jobs.h"
#include "app/trace/reference.h"
#include "app/trace/source.h"
#include "app/widgets/widgets.h"

struct _CstReferenceBar {
  CstPanel parent_instance;

  CstReference reference;
  char *asked_for; /* the path that is loading, is loaded, or would not load */
  CstSource *source;

  GtkAdjustment *opacity;
};

G_DEFINE_FINAL_TYPE (CstReferenceBar, cst_reference_bar, CST_TYPE_PANEL)

typedef struct {
  char *path;
  CstSource *source;
} Loading;

static void
update_canvas (CstReferenceBar *self)
{
  CstCanvas *canvas = cst_widget_find_in_main_window (GTK_WIDGET (self), CST_TYPE_CANVAS);
  CstCanvasPicture picture = { .opacity = self->reference.opacity };

  if (self->source) {
    picture.surface = self->source->surface;
    picture.to_cells =
      cst_placement_to_cells (&self->reference.placement, cst_source_get_size (self->source));
  }
  if (canvas)
    cst_canvas_set_picture (canvas, &picture);
}

static gboolean
load (gpointer data, CstJob *job, GError **error)
{
  Loading *loading = data;

  loading->source = cst_source_load (loading->path, FALSE, error);
  return loading->source != NULL;
}

static void
on_loaded (gpointer bar, gpointer data)
{
  CstReferenceBar *self = bar;
  Loading *loading = data;

  if (!self->source && g_strcmp0 (loading->path, self->asked_for) == 0) {
    self->source = cst_source_ref (loading->source);
    update_canvas (self);
  }
}

static void
on_load_failed (gpointer bar, gpointer data, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    cst_editor_say (cst_panel_get_editor (bar), _ ("The reference picture cannot be shown. %s"),
                    error->message);
}

static void
free_loading (gpointer data)
{
  g_autofree Loading *loading = data;

  g_free (loading->path);
  g_clear_pointer (&loading->source, cst_source_unref);
}

static void
start_loading (CstReferenceBar *self)
{
  Loading loading = { g_strdup (self->reference.path) };

  self->asked_for = g_strdup (self->reference.path);
  cst_job_start (self,
                 &(CstJobPlan){ _ ("Reading the picture…"), .flags = CST_JOB_ONLY_READS,
                                .work = load, .done = on_loaded, .failed = on_load_failed,
                                .free_data = free_loading },
                 g_memdup2 (&loading, sizeof loading));
}

/* A picture is not read until it is to be seen. */
static void
follow_settings (CstReferenceBar *self)
{
  CstEditor *editor = cst_panel_get_editor (self);

  cst_reference_clear (&self->reference);
  if (!cst_editor_get_document (editor))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), cst_reference_recall (editor, &self->reference));
  cst_panel_queue_refresh (self);
  if (g_strcmp0 (self->reference.path, self->asked_for) != 0) {
    g_clear_pointer (&self->asked_for, g_free);
    g_clear_pointer (&self->source, cst_source_unref);
  }
  if (self->reference.path && self->reference.opacity > 0 && !self->asked_for)
    start_loading (self);
  update_canvas (self);
}

static void
on_opacity_changed (CstReferenceBar *self)
{
  double opacity = gtk_adjustment_get_value (self->opacity);

  if (self->reference.path && opacity != self->reference.opacity) {
    self->reference.opacity = opacity;
    cst_reference_remember (cst_panel_get_editor (self), &self->reference);
  }
}

static void
cst_reference_bar_refresh (CstPanel *panel, CstEditor *editor)
{
  CstReferenceBar *self = CST_REFERENCE_BAR (panel);

  gtk_adjustment_set_value (self->opacity, self->reference.opacity);
}

static void
cst_reference_bar_attach (CstPanel *panel, CstEditor *editor)
{
  g_signal_connect_object (editor, "notify::document", G_CALLBACK (follow_settings), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (cst_editor_get_settings (editor), "changed::" CST_REFERENCES_KEY,
                           G_CALLBACK (follow_settings), panel, G_CONNECT_SWAPPED);
}

static void
cst_reference_bar_finalize (GObject *object)
{
  CstReferenceBar *self = CST_REFERENCE_BAR (object);

  cst_reference_clear (&self->reference);
  g_free (self->asked_for);
  g_clear_pointer (&self->source, cst_source_unref);

  G_OBJECT_CLASS (cst_reference_bar_parent_class)->finalize (object);
}

static void
cst_reference_bar_class_init (CstReferenceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_reference_bar_finalize;
  CST_PANEL_CLASS (klass)->attach = cst_reference_bar_attach;
  CST_PANEL_CLASS (klass)->refresh = cst_reference_bar_refresh;

  cst_widget_class_set_template (widget_class, CST_UI ("reference-bar"));
  gtk_widget_class_bind_template_child (widget_class, CstReferenceBar, opacity);
  gtk_widget_class_bind_template_callback (widget_class, on_opacity_changed);
}

static void
cst_reference_bar_init (CstReferenceBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));
}
