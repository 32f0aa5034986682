#include "app/trace/trace-dialog.h"

#include <glib/gi18n.h>

#include "app/trace/colour-list.h"
#include "app/trace/placer.h"
#include "app/trace/reference.h"
#include "app/widgets/template.h"
#include "app/widgets/widgets.h"
#include "campaign/paint/counties.h"
#include "campaign/trace/trace.h"

#define USUAL_OPACITY 0.5
#define SHARE_OF_PARENT 0.85

/* One preview, worked out in a thread. */
typedef struct {
  CstSource *source; /* NULL to show the record as it is */
  CstTracePlan plan;
  int scale_factor;

  CstRecord *record;
  CstTraceReport report;
  CstBackdrop backdrop;
} Preview;

struct _CstTraceDialog {
  AdwWindow parent_instance;

  CstEditor *editor;
  CstSource *source;
  CstPictureUse use;
  CstTracePlan plan;
  gboolean is_fitted; /* so it is fitted again when the colours or the turn change */
  CstRecord *result;
  gboolean busy;
  gboolean outdated; /* the plan changed while busy */

  GtkButton *accept;
  CstPlacer *placer;
  GtkLabel *outcome;
  GtkWidget *side;
  GtkLabel *merged;
  CstColourList *colours;
  GtkSwitch *by_patch, *causeways;
};

G_DEFINE_FINAL_TYPE (CstTraceDialog, cst_trace_dialog, ADW_TYPE_WINDOW)

static void
free_preview (gpointer data)
{
  g_autofree Preview *preview = data;

  g_clear_pointer (&preview->source, cst_source_unref);
  g_clear_pointer (&preview->backdrop.surface, cairo_surface_destroy);
  cst_record_unref (preview->record);
}

static void
make_preview (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Preview *preview = data;
  GError *error = NULL;

  if (preview->source && !cst_map_trace (preview->record, preview->source->patchwork,
                                         &preview->plan, &preview->report, &error)) {
    g_task_return_error (task, error);
    return;
  }
  preview->backdrop = cst_backdrop_draw (preview->record, preview->scale_factor);
  g_task_return_boolean (task, TRUE);
}

static char *
describe_outcome (const Preview *preview)
{
  guint count = cst_county_set_count (cst_map_get_counties (&preview->record->map));
  g_autofree char *notes = cst_trace_report_describe (&preview->report);
  g_autofree char *counties =
    count == 1 ? g_strdup (_ ("The land is in one piece, which Populate can divide into counties."))
               : g_strdup_printf (ngettext ("%u county.", "%u counties.", count), count);

  return g_strjoin (" ", counties, notes, NULL);
}

static void update (CstTraceDialog *self);

static void
on_previewed (GObject *unused, GAsyncResult *task, gpointer dialog)
{
  g_autoptr (CstTraceDialog) self = dialog;
  const Preview *preview = g_task_get_task_data (G_TASK (task));
  g_autoptr (GError) error = NULL;
  g_autofree char *outcome = NULL;

  self->busy = FALSE;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (g_task_propagate_boolean (G_TASK (task), &error) && preview->source)
    outcome = describe_outcome (preview);
  cst_placer_set_backdrop (self->placer, &preview->backdrop);
  cst_label_show (self->outcome, error ? error->message : outcome);
  cst_widget_set_style (GTK_WIDGET (self->outcome), "error", error != NULL);
  cst_record_assign (&self->result, error ? NULL : preview->record);
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), !error);
  if (self->outdated)
    update (self);
}

static void
update (CstTraceDialog *self)
{
  gboolean traces = self->use == CST_PICTURE_TO_TRACE;
  g_autoptr (GTask) task = NULL;
  Preview *preview;

  self->plan.placement = cst_placer_get_placement (self->placer);
  self->plan.by_patch = gtk_switch_get_active (self->by_patch);
  self->plan.leaves_islands = !gtk_switch_get_active (self->causeways);
  self->outdated = self->busy;
  if (self->busy || (!traces && self->result))
    return;

  preview = g_new (Preview, 1);
  *preview = (Preview){ traces ? cst_source_ref (self->source) : NULL, self->plan,
                        gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                        cst_record_copy (cst_editor_get_record (self->editor)) };
  self->busy = TRUE;
  task = g_task_new (NULL, NULL, on_previewed, g_object_ref (self));
  g_task_set_task_data (task, preview, free_preview);
  g_task_run_in_thread (task, make_preview);
}

static void
on_fit (CstTraceDialog *self)
{
  self->is_fitted = TRUE;
  self->plan.placement = cst_placer_get_placement (self->placer);
  cst_trace_plan_fit (&self->plan, self->source->patchwork);
  cst_placer_set_placement (self->placer, &self->plan.placement);
  update (self);
}

static void
on_moved (CstTraceDialog *self)
{
  self->is_fitted = FALSE;
  update (self);
}

static void
on_plan_changed (CstTraceDialog *self)
{
  if (!self->source)
    return;

  cst_colour_list_read (self->colours, &self->plan);
  if (self->is_fitted)
    on_fit (self);
  else
    update (self);
}

static void
on_picked (CstTraceDialog *self, double x, double y)
{
  const CstPatchwork *patchwork = self->source->patchwork;
  CstPoint at = { (int) (x * patchwork->size.width), (int) (y * patchwork->size.height) };

  if (self->use == CST_PICTURE_TO_TRACE)
    cst_colour_list_point_out (self->colours, cst_patchwork_get (patchwork, at));
}

/* Tracing again takes a moment, and cannot be behind the controls as the last preview can. */
static gboolean
trace (CstTraceDialog *self)
{
  g_autoptr (CstRecord) traced = cst_record_copy (cst_editor_get_record (self->editor));

  if (!cst_map_trace (traced, self->source->patchwork, &self->plan, &(CstTraceReport){ 0 }, NULL))
    return FALSE;

  cst_editor_replace (self->editor, cst_editor_get_document (self->editor), traced, _ ("Trace"));
  return TRUE;
}

/* A traced picture stays at hand as the reference, but out of sight. */
static void
on_accept (CstTraceDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  gboolean traces = self->use == CST_PICTURE_TO_TRACE;
  double opacity = gtk_adjustment_get_value (cst_placer_get_opacity (self->placer));

  if (traces && !trace (self))
    return;

  cst_reference_remember (self->editor, &(CstReference){ self->source->path, self->plan.placement,
                                                         traces ? 0 : opacity });
  gtk_window_close (GTK_WINDOW (self));
  if (traces) {
    gtk_widget_activate_action (GTK_WIDGET (parent), "win.panel", "s", "counties");
    gtk_widget_activate_action (GTK_WIDGET (parent), "win.populate", NULL);
  }
}

static void
cst_trace_dialog_finalize (GObject *object)
{
  CstTraceDialog *self = CST_TRACE_DIALOG (object);

  g_clear_object (&self->editor);
  g_clear_pointer (&self->source, cst_source_unref);
  g_clear_pointer (&self->result, cst_record_unref);

  G_OBJECT_CLASS (cst_trace_dialog_parent_class)->finalize (object);
}

static void
cst_trace_dialog_class_init (CstTraceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_trace_dialog_finalize;

  g_type_ensure (CST_TYPE_COLOUR_LIST);
  g_type_ensure (CST_TYPE_PLACER);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  cst_widget_class_set_template (widget_class, CST_UI ("trace-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstTraceDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, CstTraceDialog, placer);
  gtk_widget_class_bind_template_child (widget_class, CstTraceDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, CstTraceDialog, side);
  gtk_widget_class_bind_template_child (widget_class, CstTraceDialog, merged);
  gtk_widget_class_bind_template_child (widget_class, CstTraceDialog, colours);
  gtk_widget_class_bind_template_child (widget_class, CstTraceDialog, by_patch);
  gtk_widget_class_bind_template_child (widget_class, CstTraceDialog, causeways);
  gtk_widget_class_bind_template_callback (widget_class, on_fit);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_plan_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

static void
cst_trace_dialog_init (CstTraceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));
}

/* The map's own reference picture begins where it lies. */
static void
make_first_plan (CstTraceDialog *self)
{
  const CstPatchwork *patchwork = self->source->patchwork;
  g_auto (CstReference) reference = { 0 };
  g_autofree char *merged = NULL;

  cst_trace_plan_guess (&self->plan, patchwork);
  merged = cst_trace_describe_merging (cst_trace_plan_number (&self->plan, patchwork, NULL));
  cst_label_show (self->merged, merged);
  cst_colour_list_fill (self->colours, patchwork, &self->plan);

  self->is_fitted = !cst_reference_recall (self->editor, &reference) ||
                    !g_str_equal (reference.path, self->source->path);
  cst_placer_set_placement (self->placer,
                            self->is_fitted ? &self->plan.placement : &reference.placement);
  if (self->use == CST_PICTURE_FOR_REFERENCE)
    gtk_adjustment_set_value (cst_placer_get_opacity (self->placer),
                              reference.opacity > 0 ? reference.opacity : USUAL_OPACITY);
}

static void
grow_with (GtkWindow *dialog, GtkWidget *parent)
{
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (dialog, MAX (width, gtk_widget_get_width (parent) * SHARE_OF_PARENT),
                               MAX (height, gtk_widget_get_height (parent) * SHARE_OF_PARENT));
}

void
cst_trace_dialog_present (GtkWindow *parent, CstEditor *editor, CstSource *source,
                          CstPictureUse use)
{
  gboolean traces = use == CST_PICTURE_TO_TRACE;
  CstTraceDialog *self =
    g_object_new (CST_TYPE_TRACE_DIALOG, "transient-for", parent, "title",
                  traces ? _ ("Trace a Picture") : _ ("Place the Reference Picture"), NULL);

  self->editor = g_object_ref (editor);
  self->source = cst_source_ref (source);
  self->use = use;
  gtk_button_set_label (self->accept, traces ? _ ("_Trace") : _ ("_Place"));
  gtk_widget_set_visible (self->side, traces);
  cst_placer_set_source (self->placer, source);
  make_first_plan (self);
  on_plan_changed (self);
  grow_with (GTK_WINDOW (self), GTK_WIDGET (parent));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->placer));
  gtk_window_present (GTK_WINDOW (self));
}
