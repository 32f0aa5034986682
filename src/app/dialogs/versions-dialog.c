#include "app/dialogs/versions-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/jobs.h"
#include "app/widgets/template.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "edit/difference.h"
#include "project/versions.h"

#define PICTURE_SIZE ((CstSize){ 72, 44 })
#define PREVIEW_SIZE ((CstSize){ 440, 240 })
#define MAX_DIFFERENCES 3
/* Past so many, the first few say nothing about the whole. */
#define MANY_DIFFERENCES 40

struct _CstVersionsDialog {
  AdwWindow parent_instance;

  CstEditor *editor;
  CstDocument *document;
  GPtrArray *versions;
  GtkWidget *preview;

  AdwWindowTitle *heading;
  GtkStack *pages;
  GtkListBox *list;
  AdwBin *frame;
  GtkLabel *name, *difference, *bounds;
  GtkWidget *bring_back;
};

G_DEFINE_FINAL_TYPE (CstVersionsDialog, cst_versions_dialog, ADW_TYPE_WINDOW)

static const CstVersion *
get_chosen (CstVersionsDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row ? g_ptr_array_index (self->versions, gtk_list_box_row_get_index (row)) : NULL;
}

/* What bringing it back would change. */
static char *
describe_difference (const CstVersion *version, const CstRecord *now)
{
  g_autoptr (GPtrArray) differences = NULL;
  CstMask changed;
  guint n_cells;

  if (version->is_other_game)
    return g_strdup (_ ("It belongs to another game that had this file’s name"));
  if (cst_record_equal (version->record, now))
    return g_strdup (_ ("The same as what you have now"));

  differences = cst_differences_list (now, version->record);
  cst_record_diff (now, version->record, &changed);
  n_cells = cst_mask_count (&changed);
  if (differences->len > MANY_DIFFERENCES && n_cells > MANY_DIFFERENCES)
    return g_strdup_printf (ngettext ("%u cell differs from what you have now",
                                      "%u cells differ from what you have now", n_cells),
                            n_cells);

  return cst_differences_summarize (differences, MAX_DIFFERENCES);
}

static void
on_row_selected (CstVersionsDialog *self, GtkListBoxRow *row)
{
  const CstVersion *version = row ? get_chosen (self) : NULL;
  const CstRecord *now = cst_document_get_record (self->document);
  g_autofree char *title = version ? cst_record_dup_title (version->record) : NULL;
  g_autofree char *difference = version ? describe_difference (version, now) : NULL;
  CstLook look;

  if (!version)
    return;

  look = cst_editor_get_plain_look (self->editor);
  cst_thumbnail_show (self->preview, version->record, &look);
  gtk_label_set_text (self->name, title);
  gtk_label_set_text (self->difference, difference);
  gtk_widget_set_sensitive (self->bring_back,
                            !version->is_other_game && !cst_record_equal (version->record, now));
}

static void
on_bring_back (CstVersionsDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!cst_version_bring_back (get_chosen (self), self->document, &error)) {
    cst_tell (self, _ ("Could Not Bring the Version Back"), error->message);
    return;
  }
  cst_editor_say (self->editor, _ ("Brought back. Save to keep it, or undo."));
  gtk_window_close (GTK_WINDOW (self));
}

static char *
describe_time (const CstVersion *version)
{
  if (version->time)
    /* Translators: when a version was kept. See g_date_time_format(). */
    return g_date_time_format (version->time, _ ("%-e %B %Y, %H:%M:%S"));

  return g_strdup (version->cause == CST_CAUSE_REWRITTEN ? _ ("Your latest save")
                                                         : _ ("Before your first change"));
}

static void
add_row (CstVersionsDialog *self, const CstVersion *version)
{
  g_autofree char *time = describe_time (version);
  g_autofree char *cause = cst_version_describe (version);
  CstLook look = cst_editor_get_plain_look (self->editor);
  GtkWidget *row = cst_row_new (time, cause);
  GtkWidget *picture = cst_thumbnail_new (PICTURE_SIZE);

  cst_thumbnail_show (picture, version->record, &look);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  gtk_list_box_append (self->list, row);
}

static void
cst_versions_dialog_finalize (GObject *object)
{
  CstVersionsDialog *self = CST_VERSIONS_DIALOG (object);

  g_clear_pointer (&self->versions, g_ptr_array_unref);
  g_clear_object (&self->document);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (cst_versions_dialog_parent_class)->finalize (object);
}

static void
cst_versions_dialog_class_init (CstVersionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_versions_dialog_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  cst_widget_class_set_template (widget_class, CST_UI ("versions-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstVersionsDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, CstVersionsDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, CstVersionsDialog, list);
  gtk_widget_class_bind_template_child (widget_class, CstVersionsDialog, frame);
  gtk_widget_class_bind_template_child (widget_class, CstVersionsDialog, name);
  gtk_widget_class_bind_template_child (widget_class, CstVersionsDialog, difference);
  gtk_widget_class_bind_template_child (widget_class, CstVersionsDialog, bounds);
  gtk_widget_class_bind_template_child (widget_class, CstVersionsDialog, bring_back);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_bring_back);
}

static void
cst_versions_dialog_init (CstVersionsDialog *self)
{
  g_autofree char *bounds = g_strdup_printf (
    _ ("Castellan keeps the last %d saves of each map, castle and saved game, and %d other "
       "versions of each, in at most %d MB for the whole folder."),
    CST_MAX_VERSIONS, CST_MAX_VERSIONS, CST_MAX_VERSIONS_SIZE / 1000000);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->preview = cst_thumbnail_new (PREVIEW_SIZE);
  adw_bin_set_child (self->frame, self->preview);
  gtk_label_set_text (self->bounds, bounds);
}

typedef struct {
  CstEditor *editor;
  CstDocument *document;
  CstVersionQuery *query;
  GPtrArray *versions, *notes;
} Listing;

static gboolean
read_versions (gpointer data, CstJob *job, GError **error)
{
  Listing *listing = data;

  listing->versions = cst_versions_list (listing->query, listing->notes);
  return TRUE;
}

static void
show_versions (gpointer parent, gpointer data)
{
  const Listing *listing = data;
  CstVersionsDialog *self = g_object_new (CST_TYPE_VERSIONS_DIALOG, "transient-for", parent, NULL);
  g_autofree char *title = cst_document_dup_title (listing->document);
  g_autofree char *notes = g_strjoinv ("\n\n", (char **) listing->notes->pdata);
  GtkListBoxRow *first;

  self->editor = g_object_ref (listing->editor);
  self->document = g_object_ref (listing->document);
  self->versions = g_ptr_array_ref (listing->versions);
  adw_window_title_set_subtitle (self->heading, title);
  for (guint i = 0; i < self->versions->len; i++)
    add_row (self, g_ptr_array_index (self->versions, i));

  first = gtk_list_box_get_row_at_index (self->list, 0);
  gtk_stack_set_visible_child_name (self->pages, first ? "versions" : "none");
  gtk_list_box_select_row (self->list, first);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (first));
  gtk_window_present (GTK_WINDOW (self));
  if (*notes)
    cst_tell (self, _ ("Some Versions Cannot Be Read"), notes);
}

static void
free_listing (gpointer data)
{
  Listing *listing = data;

  g_object_unref (listing->editor);
  g_object_unref (listing->document);
  cst_version_query_free (listing->query);
  g_clear_pointer (&listing->versions, g_ptr_array_unref);
  g_ptr_array_unref (listing->notes);
  g_free (listing);
}

void
cst_versions_dialog_present (GtkWindow *parent, CstEditor *editor)
{
  CstDocument *document = cst_editor_get_document (editor);
  Listing listing = {
    g_object_ref (editor),
    g_object_ref (document),
    cst_version_query_new (cst_editor_get_project (editor), document),
    .notes = g_ptr_array_new_null_terminated (1, g_free, TRUE),
  };

  cst_job_start (parent,
                 &(CstJobPlan){ _ ("Reading earlier versions…"),
                                _ ("Could Not Read Earlier Versions"),
                                CST_JOB_MODAL | CST_JOB_ONLY_READS, .work = read_versions,
                                .done = show_versions, .free_data = free_listing },
                 g_memdup2 (&listing, sizeof listing));
}
