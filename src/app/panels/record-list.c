#include "app/panels/record-list.h"

#include <glib/gi18n.h>

#include "app/panels/record-row.h"
#include "app/widgets/widgets.h"
#include "siege/damage/county.h"

#define ROWS_AT_A_TIME 24
#define POSITION "castellan-position"

typedef enum {
  SECTION_MAPS,
  SECTION_CASTLES,
  SECTION_SIEGES,
  SECTION_SAVES,
} Section;

struct _CstRecordList {
  CstPanel parent_instance;

  Section section;
  GSignalGroup *project_signals;
  guint n_listed; /* of the project's documents */
  guint filler;
  int selected_index; /* when it was last brought into view */
  guint scroller;

  GtkViewport *viewport;
  GtkListBox *list;
  GtkLabel *placeholder;
};

G_DEFINE_FINAL_TYPE (CstRecordList, cst_record_list, CST_TYPE_PANEL)

static const struct {
  const char *name;
  const char *placeholder;
} sections[] = {
  [SECTION_MAPS] = { "maps", N_ ("Maps are in L2_maps.dat, which was not found.") },
  [SECTION_CASTLES] = { "castles", N_ ("Castles are in stnfield.pl8, which was not found.") },
  [SECTION_SIEGES] = { "sieges", N_ ("Siege damage is in castles.dat, which was not found.") },
  [SECTION_SAVES] = { "saves", N_ ("There are no saved games in this folder.") },
};

static Section
section_of (CstDocument *document)
{
  CstRecordId id = cst_document_get_id (document);

  if (cst_document_is_in_save (document))
    return SECTION_SAVES;
  if (cst_record_id_is_design (id))
    return SECTION_CASTLES;

  return id.kind == CST_KIND_MAP ? SECTION_MAPS : SECTION_SIEGES;
}

/* A save has a siege block for each of 16 counties, but most have no castle to damage. */
static gboolean
is_worth_listing (CstDocument *document)
{
  const CstRecord *record = cst_document_get_record (document);

  return record->id.kind != CST_KIND_SIEGE || !cst_document_is_in_save (document) ||
         cst_siege_level (record) >= 0 || !cst_record_is_unused (record);
}

static const char *
heading_of (GtkListBoxRow *row)
{
  CstDocument *document = cst_record_row_get_document (CST_RECORD_ROW (row));

  if (cst_document_is_in_save (document))
    return cst_document_get_file_name (document);

  switch (cst_document_get_id (document).kind) {
  case CST_KIND_MAP:
    return cst_record_row_is_empty (CST_RECORD_ROW (row)) ? _ ("Empty Slots") : _ ("Maps");
  case CST_KIND_CASTLE:
    return _ ("Campaign Castles");
  case CST_KIND_SKIRMISH:
    return _ ("Skirmish Castles");
  default:
    return _ ("Siege Damage");
  }
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  g_autofree char *heading = g_utf8_make_valid (heading_of (row), -1);

  if (before && g_str_equal (heading_of (row), heading_of (before)))
    gtk_list_box_row_set_header (row, NULL);
  else
    gtk_list_box_row_set_header (row, cst_line_new (heading, "group-title"));
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer data)
{
  int emptier =
    cst_record_row_is_empty (CST_RECORD_ROW (a)) - cst_record_row_is_empty (CST_RECORD_ROW (b));

  return emptier != 0 ? emptier
                      : GPOINTER_TO_INT (g_object_get_data (G_OBJECT (a), POSITION)) -
                          GPOINTER_TO_INT (g_object_get_data (G_OBJECT (b), POSITION));
}

static void
scroll_to_selected (gpointer data)
{
  CstRecordList *self = data;
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));
  graphene_rect_t bounds;

  self->scroller = 0;
  if (row && gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)),
                               bounds.origin.y - bounds.size.height,
                               bounds.origin.y + 2 * bounds.size.height);
}

/* A tick comes before the frame's layout, and the idle after it. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CstRecordList *self = CST_RECORD_LIST (widget);

  if (!self->scroller)
    self->scroller = g_idle_add_once (scroll_to_selected, self);
  return G_SOURCE_REMOVE;
}

/* A row also moves when its empty slot is filled. */
static void
follow_selected (CstRecordList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int index = row ? gtk_list_box_row_get_index (row) : -1;

  if (row && index != self->selected_index)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  self->selected_index = index;
}

static void
select_current (CstRecordList *self)
{
  CstDocument *document = cst_editor_get_document (cst_panel_get_editor (self));
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)); i++)
    if (cst_record_row_get_document (CST_RECORD_ROW (row)) == document)
      break;

  gtk_list_box_select_row (self->list, row);
  follow_selected (self);
}

/* A few rows at a time, and after the canvas: each row reads its record. */
static gboolean
fill (gpointer data)
{
  CstRecordList *self = data;
  CstEditor *editor = cst_panel_get_editor (self);
  const GPtrArray *documents = cst_project_get_documents (cst_editor_get_project (editor));

  for (guint n_added = 0; self->n_listed < documents->len && n_added < ROWS_AT_A_TIME;
       self->n_listed++) {
    CstDocument *document = g_ptr_array_index (documents, self->n_listed);
    GtkWidget *row = section_of (document) == self->section && is_worth_listing (document)
                       ? cst_record_row_new (editor, document)
                       : NULL;

    if (row) {
      g_object_set_data (G_OBJECT (row), POSITION, GUINT_TO_POINTER (self->n_listed));
      gtk_list_box_append (self->list, row);
      n_added++;
    }
  }

  select_current (self);
  if (self->n_listed < documents->len)
    return G_SOURCE_CONTINUE;

  gtk_label_set_text (self->placeholder, _ (sections[self->section].placeholder));
  self->filler = 0;
  return G_SOURCE_REMOVE;
}

static void
cst_record_list_refresh (CstPanel *panel, CstEditor *editor)
{
  CstRecordList *self = CST_RECORD_LIST (panel);

  if (!self->filler)
    self->filler = g_idle_add (fill, self);
}

static void
on_documents_changed (CstRecordList *self)
{
  g_signal_group_set_target (self->project_signals,
                             cst_editor_get_project (cst_panel_get_editor (self)));
  g_clear_handle_id (&self->filler, g_source_remove);
  cst_container_clear (self->list);
  self->n_listed = 0;
  cst_panel_queue_refresh (self);
}

static void
on_document_shown (CstRecordList *self, GParamSpec *pspec, CstEditor *editor)
{
  GtkWidget *stack = gtk_widget_get_parent (GTK_WIDGET (self));

  if (section_of (cst_editor_get_document (editor)) == self->section)
    gtk_stack_set_visible_child (GTK_STACK (stack), GTK_WIDGET (self));
  select_current (self);
}

static void
on_row_selected (CstRecordList *self, CstRecordRow *row)
{
  if (row)
    cst_editor_set_document (cst_panel_get_editor (self), cst_record_row_get_document (row));
}

static void
cst_record_list_attach (CstPanel *panel, CstEditor *editor)
{
  g_object_connect (editor, "swapped-object-signal::notify::project", on_documents_changed, panel,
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

  g_clear_handle_id (&self->filler, g_source_remove);
  g_clear_handle_id (&self->scroller, g_source_remove);
  g_clear_object (&self->project_signals);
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

  cst_widget_class_set_template (widget_class, CST_UI ("record-list"));
  gtk_widget_class_bind_template_child (widget_class, CstRecordList, viewport);
  gtk_widget_class_bind_template_child (widget_class, CstRecordList, list);
  gtk_widget_class_bind_template_child (widget_class, CstRecordList, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
cst_record_list_init (CstRecordList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_sort_func (self->list, compare_rows, NULL, NULL);
  gtk_list_box_set_header_func (self->list, update_heading, NULL, NULL);

  self->project_signals = g_signal_group_new (CST_TYPE_PROJECT);
  g_signal_group_connect_swapped (self->project_signals, "documents-changed",
                                  G_CALLBACK (on_documents_changed), self);
}
