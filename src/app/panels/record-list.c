#include "app/panels/record-list.h"

#include <glib/gi18n.h>

#include "app/panels/record-model.h"
#include "app/panels/record-row.h"
#include "app/widgets/widgets.h"

struct _CstRecordList {
  CstPanel parent_instance;

  CstSection section;
  GSignalGroup *project_signals;
  GListStore *store;

  GtkSingleSelection *selection;
  GtkWidget *list;
  GtkLabel *placeholder;
  GMenuModel *menu;
  GtkWidget *popover;
};

G_DEFINE_FINAL_TYPE (CstRecordList, cst_record_list, CST_TYPE_PANEL)

static const struct {
  const char *name;
  const char *placeholder;
} sections[] = {
  [CST_SECTION_MAPS] = { "maps", N_ ("Maps are in L2_maps.dat, which was not found.") },
  [CST_SECTION_CASTLES] = { "castles", N_ ("Castles are in stnfield.pl8, which was not found.") },
  [CST_SECTION_FIELDS] = { "fields", N_ ("There are no field battles in this folder. Press New to "
                                         "make some.") },
  [CST_SECTION_SIEGES] = { "sieges", N_ ("Siege damage is in castles.dat, which was not found.") },
  [CST_SECTION_SAVES] = { "saves", N_ ("There are no saved games in this folder.") },
};

/* The row beyond @position as seen from the middle of the view; the one above may be its heading.
 * Scrolling to that brings both into sight, where a second request would only replace the first. */
static guint
find_outer_neighbour (CstRecordList *self, guint position)
{
  GtkAdjustment *view = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->store));
  double middle = gtk_adjustment_get_value (view) + gtk_adjustment_get_page_size (view) / 2;

  return position * gtk_adjustment_get_upper (view) > middle * count ? MIN (position + 1, count - 1)
                                                                     : MAX (position, 1) - 1;
}

static void
scroll_to_selected (gpointer data)
{
  g_autoptr (CstRecordList) self = data;
  guint position =
    self->list ? gtk_single_selection_get_selected (self->selection) : GTK_INVALID_LIST_POSITION;

  if (position == GTK_INVALID_LIST_POSITION)
    return;

  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                              find_outer_neighbour (self, position));
}

/* A tick comes before the frame's layout, and the idle after it. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_idle_add_once (scroll_to_selected, g_object_ref (widget));
  return G_SOURCE_REMOVE;
}

static void
cst_record_list_refresh (CstPanel *panel, CstEditor *editor)
{
  CstRecordList *self = CST_RECORD_LIST (panel);
  CstDocument *shown = cst_editor_get_document (editor);
  guint before = gtk_single_selection_get_selected (self->selection);
  guint position;

  cst_record_model_update (self->store, self->section, cst_editor_get_project (editor), shown);
  cst_label_show (self->placeholder, g_list_model_get_n_items (G_LIST_MODEL (self->store)) == 0
                                       ? _ (sections[self->section].placeholder)
                                       : NULL);

  if (!g_list_store_find (self->store, shown, &position))
    position = GTK_INVALID_LIST_POSITION;
  gtk_single_selection_set_selected (self->selection, position);
  if (position != before)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

/* The rows of a list that is out of sight must not keep the last project alive. */
static void
on_project_changed (CstRecordList *self, GParamSpec *pspec, CstEditor *editor)
{
  g_signal_group_set_target (self->project_signals, cst_editor_get_project (editor));
  g_list_store_remove_all (self->store);
  cst_panel_queue_refresh (self);
}

static void
on_document_shown (CstRecordList *self, GParamSpec *pspec, CstEditor *editor)
{
  GtkWidget *stack = gtk_widget_get_parent (GTK_WIDGET (self));

  if (cst_section_of (cst_editor_get_document (editor)) == self->section)
    gtk_stack_set_visible_child (GTK_STACK (stack), GTK_WIDGET (self));
}

static void
on_selected (CstRecordList *self)
{
  gpointer item = gtk_single_selection_get_selected_item (self->selection);

  if (CST_IS_DOCUMENT (item) && !cst_panel_is_refreshing (self))
    cst_editor_set_document (cst_panel_get_editor (self), item);
  else if (!item && !cst_panel_is_refreshing (self))
    cst_panel_queue_refresh (self);
}

static void
on_setup (CstRecordList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, cst_record_row_new (cst_panel_get_editor (self)));
}

static void
on_bind (CstRecordList *self, GtkListItem *item)
{
  gboolean is_document = CST_IS_DOCUMENT (gtk_list_item_get_item (item));

  gtk_list_item_set_selectable (item, is_document);
  gtk_list_item_set_activatable (item, is_document);
  cst_record_row_set_item (CST_RECORD_ROW (gtk_list_item_get_child (item)),
                           gtk_list_item_get_item (item));
}

static void
on_unbind (CstRecordList *self, GtkListItem *item)
{
  cst_record_row_set_item (CST_RECORD_ROW (gtk_list_item_get_child (item)), NULL);
}

/* The commands act on what is shown, so the row is shown first. @inner lies in the row. */
static gboolean
show_menu (CstRecordList *self, GtkWidget *inner, graphene_point_t at)
{
  CstDocument *document;

  while (inner && gtk_widget_get_parent (inner) != self->list)
    inner = gtk_widget_get_parent (inner);
  document = inner
               ? cst_record_row_get_document (CST_RECORD_ROW (gtk_widget_get_first_child (inner)))
               : NULL;
  if (!document)
    return FALSE;

  cst_editor_set_document (cst_panel_get_editor (self), document);
  if (!self->popover) {
    self->popover = gtk_popover_menu_new_from_model (self->menu);
    g_object_set (self->popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover),
                               &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->popover));
  return TRUE;
}

static void
on_long_press (CstRecordList *self, double x, double y)
{
  show_menu (self, gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT),
             GRAPHENE_POINT_INIT (x, y));
}

static void
on_right_click (CstRecordList *self, int n_presses, double x, double y)
{
  on_long_press (self, x, y);
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *row = gtk_widget_get_focus_child (CST_RECORD_LIST (widget)->list);
  graphene_rect_t bounds;
  graphene_point_t middle;

  if (!row || !gtk_widget_compute_bounds (row, widget, &bounds))
    return FALSE;

  graphene_rect_get_center (&bounds, &middle);
  return show_menu (CST_RECORD_LIST (widget), row, middle);
}

static void
cst_record_list_attach (CstPanel *panel, CstEditor *editor)
{
  g_object_connect (editor, "swapped-object-signal::notify::project", on_project_changed, panel,
                    "swapped-object-signal::notify::document", on_document_shown, panel, NULL);
}

static void
cst_record_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_strcmp0 (sections[i].name, g_value_get_string (value)) == 0)
      CST_RECORD_LIST (object)->section = i;
}

static void
cst_record_list_dispose (GObject *object)
{
  CstRecordList *self = CST_RECORD_LIST (object);

  if (self->selection)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  g_clear_object (&self->project_signals);
  g_clear_object (&self->store);
  cst_widget_dispose_template (object);

  G_OBJECT_CLASS (cst_record_list_parent_class)->dispose (object);
}

static void
cst_record_list_class_init (CstRecordListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = cst_record_list_set_property;
  object_class->dispose = cst_record_list_dispose;
  CST_PANEL_CLASS (klass)->outdated_by = "record-changed";
  CST_PANEL_CLASS (klass)->is_one_tab_stop = TRUE;
  CST_PANEL_CLASS (klass)->attach = cst_record_list_attach;
  CST_PANEL_CLASS (klass)->refresh = cst_record_list_refresh;

  g_object_class_install_property (
    object_class, 1,
    g_param_spec_string ("section", NULL, NULL, "maps", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);

  cst_widget_class_set_template (widget_class, CST_UI ("record-list"));
  gtk_widget_class_bind_template_child (widget_class, CstRecordList, selection);
  gtk_widget_class_bind_template_child (widget_class, CstRecordList, list);
  gtk_widget_class_bind_template_child (widget_class, CstRecordList, placeholder);
  gtk_widget_class_bind_template_child (widget_class, CstRecordList, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_right_click);
  gtk_widget_class_bind_template_callback (widget_class, on_long_press);
}

static void
cst_record_list_init (CstRecordList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->store = g_list_store_new (G_TYPE_OBJECT);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->store));

  self->project_signals = g_signal_group_new (CST_TYPE_PROJECT);
  g_signal_group_connect_swapped (self->project_signals, "documents-changed",
                                  G_CALLBACK (cst_panel_queue_refresh), self);
  g_signal_group_connect_swapped (self->project_signals, "changed",
                                  G_CALLBACK (cst_panel_queue_refresh), self);
}
