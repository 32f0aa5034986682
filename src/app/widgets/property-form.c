#include "app/widgets/property-form.h"

#include <glib/gi18n.h>

#include "app/widgets/choice.h"
#include "app/widgets/name-entry.h"
#include "app/widgets/widgets.h"

#define NUMBER_WIDTH 6 /* characters */

typedef struct {
  CstPropertyForm *form;
  CstPropertyRef ref;
  GtkWidget *control;
  GtkWidget *reason;
  GArray *values; /* of a drop-down: the gint64 that each line stands for */
} Row;

struct _CstPropertyForm {
  GtkBox parent_instance;

  CstDocument *document;
  GPtrArray *rows;
  const char *labelled; /* the property that has @labels in place of its own */
  GStrv labels;
  CstPropertyFilter *filter;
  gboolean is_showing; /* the controls' signals are then not the user's doing */
};

G_DEFINE_FINAL_TYPE (CstPropertyForm, cst_property_form, GTK_TYPE_BOX)

static guint refused_signal;

static const char *const *
find_labels (const Row *row)
{
  const CstPropertyForm *self = row->form;

  return self->labels && g_str_equal (self->labelled, row->ref.row->name)
           ? (const char *const *) self->labels
           : row->ref.row->choice_labels;
}

static gboolean
is_choice (const Row *row)
{
  const CstProperty *property = row->ref.row;
  const char *const *labels = find_labels (row);

  return property->dup_choice ||
         (labels && g_strv_length ((GStrv) labels) > property->most - property->least);
}

/* NULL for a value that is not on offer. */
static char *
dup_choice (const Row *row, const CstRecord *record, gint64 value)
{
  const CstProperty *property = row->ref.row;
  const char *const *labels = find_labels (row);

  if (property->dup_choice)
    return property->dup_choice (record, row->ref, value);

  return g_strdup (labels == property->choice_labels ? _ (labels[value - property->least])
                                                     : labels[value - property->least]);
}

/* A value that is not on offer, as in a damaged file, is shown all the same. */
static void
show_choice (const Row *row, const CstRecord *record, gint64 current)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint selected = GTK_INVALID_LIST_POSITION;

  g_array_set_size (row->values, 0);
  for (gint64 value = row->ref.row->least; value <= row->ref.row->most; value++) {
    char *label = dup_choice (row, record, value);

    if (!label)
      continue;
    selected = value == current ? labels->len : selected;
    g_ptr_array_add (labels, label);
    g_array_append_val (row->values, value);
  }
  if (selected == GTK_INVALID_LIST_POSITION) {
    selected = labels->len;
    g_ptr_array_add (labels, cst_property_dup_text (record, row->ref));
    g_array_append_val (row->values, current);
  }
  cst_choice_show (row->control, (const char *const *) labels->pdata, selected);
}

static gint64
read_control (const Row *row)
{
  if (GTK_IS_SWITCH (row->control))
    return gtk_switch_get_active (GTK_SWITCH (row->control));
  if (GTK_IS_DROP_DOWN (row->control))
    return g_array_index (row->values, gint64,
                          gtk_drop_down_get_selected (GTK_DROP_DOWN (row->control)));

  return (gint64) gtk_spin_button_get_value (GTK_SPIN_BUTTON (row->control));
}

static void
show_value (const Row *row)
{
  CstPropertyForm *self = row->form;
  const CstRecord *record = cst_document_get_record (self->document);
  g_autofree char *name = cst_property_dup_name (row->ref);
  g_autofree char *text = cst_property_dup_text (record, row->ref);

  self->is_showing = TRUE;
  if (CST_IS_NAME_ENTRY (row->control))
    cst_name_entry_edit (CST_NAME_ENTRY (row->control), self->document, name);
  else if (GTK_IS_LABEL (row->control))
    gtk_label_set_text (GTK_LABEL (row->control), text);
  else if (GTK_IS_SWITCH (row->control))
    gtk_switch_set_active (GTK_SWITCH (row->control), cst_property_get (record, row->ref) != 0);
  else if (GTK_IS_DROP_DOWN (row->control))
    show_choice (row, record, cst_property_get (record, row->ref));
  else if (read_control (row) != cst_property_get (record, row->ref))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (row->control),
                               (double) cst_property_get (record, row->ref));
  self->is_showing = FALSE;
}

/* The error for a number out of range names the property as the command line does. */
static void
show_refusal (const Row *row, const GError *error)
{
  const CstProperty *property = row->ref.row;
  gint64 value = read_control (row);
  g_autofree char *range = g_strdup_printf (_ ("Choose a number from %d to %d"),
                                            (int) property->least, (int) property->most);

  cst_label_show (GTK_LABEL (row->reason),
                  value < property->least || value > property->most ? range : error->message);
}

static void
on_control_changed (Row *row)
{
  CstDocument *document = row->form->document;
  g_autoptr (CstRecord) edited = NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_handled = FALSE;

  /* A spin button that is put back after a refusal says so only later. */
  if (row->form->is_showing || !document ||
      read_control (row) == cst_property_get (cst_document_get_record (document), row->ref))
    return;

  for (guint i = 0; i < row->form->rows->len; i++)
    cst_label_show (GTK_LABEL (((Row *) row->form->rows->pdata[i])->reason), NULL);
  edited = cst_document_edit (document);
  if (cst_property_set (edited, row->ref, read_control (row), &error)) {
    cst_document_commit (document, edited, _ (row->ref.row->label));
    return;
  }

  g_signal_emit (row->form, refused_signal, 0, row->ref.row->name, read_control (row), &is_handled);
  if (!is_handled)
    show_refusal (row, error);
  show_value (row);
}

static gboolean
pass_on_scroll (GtkEventController *controller, double dx, double dy)
{
  GtkWidget *spin = gtk_event_controller_get_widget (controller);
  GtkWidget *page = gtk_widget_get_ancestor (spin, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *position =
    page ? gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (page)) : NULL;

  if (position)
    gtk_adjustment_set_value (position, gtk_adjustment_get_value (position) +
                                          dy * gtk_adjustment_get_step_increment (position));
  return GDK_EVENT_STOP;
}

/* It takes any number, so that one out of range is refused with its range and not clamped unseen.
 * The wheel scrolls the form, and must not change what happens to pass under the pointer. */
static GtkWidget *
number_new (void)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (G_MININT32, G_MAXINT32, 1);
  GtkEventController *wheel =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  g_object_set (spin, "width-chars", NUMBER_WIDTH, "max-width-chars", NUMBER_WIDTH + 2,
                "update-policy", GTK_UPDATE_IF_VALID, NULL);
  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  g_signal_connect (wheel, "scroll", G_CALLBACK (pass_on_scroll), NULL);
  gtk_widget_add_controller (spin, wheel);
  return spin;
}

static void
make_control (Row *row)
{
  const CstProperty *property = row->ref.row;
  const char *signal = "notify::value";

  if (property->type == CST_PROPERTY_TEXT) {
    row->control = g_object_new (CST_TYPE_NAME_ENTRY, NULL);
    return;
  }

  if (property->is_read_only) {
    row->control =
      g_object_new (GTK_TYPE_LABEL, "margin-top", 4, "margin-bottom", 4, "margin-end", 8, NULL);
    return;
  }

  if (property->type == CST_PROPERTY_SWITCH) {
    row->control = gtk_switch_new ();
    signal = "notify::active";
  } else if (is_choice (row)) {
    row->control = cst_choice_new ();
    signal = "notify::selected";
  } else {
    row->control = number_new ();
  }
  gtk_widget_set_valign (row->control, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (row->control, signal, G_CALLBACK (on_control_changed), row);
}

static void
add_row (CstPropertyForm *self, CstPropertyRef ref)
{
  gboolean is_text = ref.row->type == CST_PROPERTY_TEXT;
  GtkWidget *line =
    gtk_box_new (is_text ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *label = cst_text_new (_ (ref.row->label), NULL);
  Row *row = g_new (Row, 1);

  *row = (Row){ self, ref, .reason = cst_text_new (NULL, "reason"),
                .values = g_array_new (FALSE, FALSE, sizeof (gint64)) };
  make_control (row);
  cst_label_show (GTK_LABEL (row->reason), NULL);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (ref.row->label), -1);

  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), row->control);
  gtk_box_append (GTK_BOX (self), line);
  gtk_box_append (GTK_BOX (self), row->reason);
  g_ptr_array_add (self->rows, row);
}

static void
free_row (gpointer data)
{
  Row *row = data;

  g_signal_handlers_disconnect_by_data (row->control, row);
  g_array_unref (row->values);
  g_free (row);
}

static GArray *
list_subject (CstPropertyForm *self, const CstRecord *record, const char *subject)
{
  GArray *refs = cst_properties_list (record);

  for (guint i = refs->len; i > 0; i--) {
    CstPropertyRef ref = g_array_index (refs, CstPropertyRef, i - 1);
    g_autofree char *name = cst_property_dup_name (ref);
    char *dot = strrchr (name, '.');

    *(dot ? dot : name) = '\0';
    if (!g_str_equal (name, subject) || (self->filter && !self->filter (record, ref)))
      g_array_remove_index (refs, i - 1);
  }
  return refs;
}

static gboolean
has_rows (CstPropertyForm *self, const GArray *refs)
{
  for (guint i = 0; refs->len == self->rows->len && i < refs->len; i++) {
    const Row *row = self->rows->pdata[i];
    CstPropertyRef ref = g_array_index (refs, CstPropertyRef, i);

    if (row->ref.row != ref.row || row->ref.index != ref.index)
      return FALSE;
  }
  return refs->len == self->rows->len;
}

void
cst_property_form_show (CstPropertyForm *self, CstDocument *document, const char *subject)
{
  g_autoptr (GArray) refs = NULL;

  g_return_if_fail (CST_IS_PROPERTY_FORM (self));
  g_return_if_fail (CST_IS_DOCUMENT (document));

  refs = list_subject (self, cst_document_get_record (document), subject);
  if (g_set_object (&self->document, document) || !has_rows (self, refs)) {
    g_ptr_array_set_size (self->rows, 0);
    cst_container_clear (self);
    for (guint i = 0; i < refs->len; i++)
      add_row (self, g_array_index (refs, CstPropertyRef, i));
  }

  for (guint i = 0; i < self->rows->len; i++)
    show_value (self->rows->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self), refs->len > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            cst_record_check_editable (cst_document_get_record (document), NULL));
}

void
cst_property_form_set_labels (CstPropertyForm *self, const char *property, GStrv labels)
{
  g_return_if_fail (CST_IS_PROPERTY_FORM (self));

  if (!labels != !self->labels)
    g_ptr_array_set_size (self->rows, 0);
  g_strfreev (self->labels);
  self->labels = labels;
  self->labelled = g_intern_string (property);
}

void
cst_property_form_set_filter (CstPropertyForm *self, CstPropertyFilter *filter)
{
  g_return_if_fail (CST_IS_PROPERTY_FORM (self));

  self->filter = filter;
}

static void
cst_property_form_dispose (GObject *object)
{
  CstPropertyForm *self = CST_PROPERTY_FORM (object);

  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->labels, g_strfreev);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (cst_property_form_parent_class)->dispose (object);
}

static void
cst_property_form_class_init (CstPropertyFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cst_property_form_dispose;
  refused_signal = g_signal_new ("refused", CST_TYPE_PROPERTY_FORM, G_SIGNAL_RUN_LAST, 0,
                                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2,
                                 G_TYPE_STRING, G_TYPE_INT64);
}

static void
cst_property_form_init (CstPropertyForm *self)
{
  self->rows = g_ptr_array_new_with_free_func (free_row);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
}
