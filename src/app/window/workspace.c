#include "app/window/workspace.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/panels/banner.h"
#include "app/panels/byte-palette.h"
#include "app/panels/counties-panel.h"
#include "app/panels/details-panel.h"
#include "app/panels/inspector.h"
#include "app/panels/legend.h"
#include "app/panels/palette.h"
#include "app/panels/problems-panel.h"
#include "app/panels/record-list.h"
#include "app/panels/routes-panel.h"
#include "app/panels/stamp-list.h"
#include "app/panels/toolbar.h"
#include "app/panels/view-menus.h"
#include "app/scenario/scenario-panel.h"
#include "app/trace/reference-bar.h"
#include "app/widgets/widgets.h"

#define REFUSAL_GAP 28

struct _CstWorkspace {
  CstPanel parent_instance;

  GtkWidget *records;
  CstCanvas *canvas;
  GtkWidget *selection_bar;
  GtkLabel *refusal;
  GtkInscription *status;
  GtkLabel *zoom;
  GtkWidget *tabs;
  GtkStack *panels;
  GtkScrollable *paint_viewport;
  GtkStackPage *counties_page;
  GtkStackPage *scenario_page;
  GtkWidget *problems;
  gboolean problems_expanded;
  CstKind kind;
};

enum {
  PROP_PROBLEMS_EXPANDED = 1
};

G_DEFINE_FINAL_TYPE (CstWorkspace, cst_workspace, CST_TYPE_PANEL)

/* The cell under the pointer or, when there is none, how to use the brush. */
static char *
describe_position (CstWorkspace *self, CstEditor *editor)
{
  const CstRecord *record = cst_editor_get_record (editor);
  const CstDomain *domain = cst_editor_get_domain (editor);
  const CstBrush *brush = cst_editor_make_stroke (editor).paint.brush;
  g_autofree char *summary = NULL;
  CstPoint cell;

  if (!cst_gesture_get_cell (cst_panel_get_gesture (self), &cell) ||
      !cst_size_contains (cst_layout_of (record->id.kind)->size, cell))
    return g_strdup (
      brush && brush->hint && cst_editor_get_tool (editor) < CST_TOOL_MOVE ? _ (brush->hint) : "");

  summary = domain->summarize ? domain->summarize (record, cell) : g_strdup ("");
  return g_strdup_printf ("%d, %d%s%s", cell.x, cell.y, *summary ? " · " : "", summary);
}

static void
cst_workspace_refresh (CstPanel *panel, CstEditor *editor)
{
  CstWorkspace *self = CST_WORKSPACE (panel);
  g_autofree char *position = describe_position (self, editor);
  const char *refusal = cst_gesture_get_refusal (cst_panel_get_gesture (self));

  gtk_inscription_set_text (self->status, position);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, refusal ? refusal : position,
                                  -1);
  cst_label_show (self->refusal, refusal);
  if (refusal)
    gtk_widget_queue_allocate (gtk_widget_get_parent (GTK_WIDGET (self->refusal)));

  gtk_widget_set_visible (self->selection_bar,
                          cst_editor_get_selection (editor) &&
                            !cst_gesture_is_dragging (cst_panel_get_gesture (self)));
  gtk_stack_page_set_visible (self->counties_page, cst_editor_shows_map (editor));
  gtk_stack_page_set_visible (self->scenario_page,
                              cst_kind_is_in_play (cst_editor_get_record (editor)->id.kind));
  gtk_widget_set_visible (self->problems, cst_editor_get_domain (editor)->rules != NULL);
  if (self->problems_expanded && !gtk_widget_get_visible (self->problems))
    g_object_set (self, "problems-expanded", FALSE, NULL);
}

/* Under the cell that it is about, and within the canvas. */
static gboolean
on_place_overlay (CstWorkspace *self, GtkWidget *widget, GdkRectangle *place, GtkWidget *overlay)
{
  GtkRequisition size;
  CstPosition at;
  CstPoint cell;

  if (widget != GTK_WIDGET (self->refusal))
    return FALSE;

  cst_gesture_get_cell (cst_panel_get_gesture (self), &cell);
  at = cst_viewer_locate (CST_VIEWER (self->canvas), cell);
  gtk_widget_get_preferred_size (widget, NULL, &size);
  at.y += at.y + REFUSAL_GAP + size.height < gtk_widget_get_height (overlay)
            ? REFUSAL_GAP
            : -REFUSAL_GAP - size.height;
  at.x = MIN (at.x - size.width / 2.0, gtk_widget_get_width (overlay) - size.width);
  *place = (GdkRectangle){ (int) MAX (at.x, 0), (int) MAX (at.y, 0), size.width, size.height };
  return TRUE;
}

static void
on_zoom_changed (CstWorkspace *self)
{
  /* Translators: the zoom, in per cent. */
  g_autofree char *text =
    g_strdup_printf (_ ("%ld %%"), lround (cst_viewer_get_zoom (CST_VIEWER (self->canvas)) * 100));

  gtk_label_set_text (self->zoom, text);
}

static void
on_scenario_wanted (CstWorkspace *self)
{
  gtk_stack_page_set_visible (self->scenario_page, TRUE);
  gtk_stack_set_visible_child_name (self->panels, "scenario");
}

/* Another kind of record has other brushes, and one with none is there to be inspected. */
static void
on_document_changed (CstWorkspace *self, GParamSpec *pspec, CstEditor *editor)
{
  CstKind kind = cst_editor_get_record (editor)->id.kind;

  if (kind == self->kind)
    return;

  if (!cst_domain_of (kind)->brushes || !cst_domain_of (self->kind)->brushes)
    gtk_stack_set_visible_child_name (self->panels,
                                      cst_domain_of (kind)->brushes ? "paint" : "cell");
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (self->paint_viewport), 0);
  self->kind = kind;
}

static void
cst_workspace_attach (CstPanel *panel, CstEditor *editor)
{
  CstWorkspace *self = CST_WORKSPACE (panel);
  CstGesture *gesture = cst_panel_get_gesture (self);

  cst_canvas_attach (self->canvas, editor, gesture);
  g_signal_connect_object (gesture, "changed", G_CALLBACK (cst_panel_queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "notify::document", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_settings_bind (cst_editor_get_settings (editor), "show-records", self->records, "visible",
                   G_SETTINGS_BIND_GET);
}

static void
cst_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, CST_WORKSPACE (object)->problems_expanded);
}

static void
cst_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CstWorkspace *self = CST_WORKSPACE (object);

  self->problems_expanded = g_value_get_boolean (value);
  gtk_widget_set_visible (self->tabs, !self->problems_expanded);
  gtk_widget_set_visible (GTK_WIDGET (self->panels), !self->problems_expanded);
}

static void
cst_workspace_class_init (CstWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType parts[] = { CST_TYPE_BANNER,         CST_TYPE_SCENARIO_PANEL, CST_TYPE_BYTE_PALETTE,
                          CST_TYPE_CANVAS,         CST_TYPE_COUNTIES_PANEL, CST_TYPE_DETAILS_PANEL,
                          CST_TYPE_INSPECTOR,      CST_TYPE_LEGEND,         CST_TYPE_PALETTE,
                          CST_TYPE_PROBLEMS_PANEL, CST_TYPE_RECORD_LIST,    CST_TYPE_REFERENCE_BAR,
                          CST_TYPE_ROUTES_PANEL,   CST_TYPE_STAMP_LIST,     CST_TYPE_TOOLBAR,
                          CST_TYPE_VIEW_MENUS };

  G_OBJECT_CLASS (klass)->get_property = cst_workspace_get_property;
  G_OBJECT_CLASS (klass)->set_property = cst_workspace_set_property;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_PROBLEMS_EXPANDED,
    g_param_spec_boolean ("problems-expanded", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  CST_PANEL_CLASS (klass)->outdated_by = "selection-changed";
  CST_PANEL_CLASS (klass)->attach = cst_workspace_attach;
  CST_PANEL_CLASS (klass)->refresh = cst_workspace_refresh;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  cst_widget_class_set_template (widget_class, CST_UI ("workspace"));
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, records);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, canvas);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, refusal);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, status);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, zoom);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, panels);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, tabs);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, paint_viewport);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, counties_page);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, scenario_page);
  gtk_widget_class_bind_template_child (widget_class, CstWorkspace, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_place_overlay);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_scenario_wanted);
}

static void
cst_workspace_init (CstWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

CstCanvas *
cst_workspace_get_canvas (CstWorkspace *self)
{
  return self->canvas;
}

void
cst_workspace_show_panel (CstWorkspace *self, const char *name)
{
  GtkWidget *panel = gtk_stack_get_child_by_name (self->panels, name);

  if (!panel || !gtk_stack_page_get_visible (gtk_stack_get_page (self->panels, panel)))
    return;

  g_object_set (self, "problems-expanded", FALSE, NULL);
  gtk_stack_set_visible_child (self->panels, panel);
  if (CST_IS_PANEL (panel))
    cst_panel_refresh (CST_PANEL (panel));
  gtk_widget_child_focus (panel, GTK_DIR_TAB_FORWARD);
}
