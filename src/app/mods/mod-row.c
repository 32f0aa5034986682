#include "app/mods/mod-row.h"

#include "app/widgets/template.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"

#define PICTURE_SIZE ((CstSize){ 112, 70 })
#define MAX_ERRORS_SHOWN 3
#define DIALOG_MARGIN 60
#define MIN_DIALOG_HEIGHT 480
#define MAX_DIALOG_HEIGHT 700

struct _CstModRow {
  GtkListBoxRow parent_instance;

  GtkCheckButton *tick;
  AdwBin *picture;
  GtkLabel *title, *effect, *problems;
};

static GParamSpec *ticked_property;

G_DEFINE_FINAL_TYPE (CstModRow, cst_mod_row, GTK_TYPE_LIST_BOX_ROW)

static void
on_toggled (CstModRow *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), ticked_property);
}

static void
cst_mod_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, cst_mod_row_is_ticked (CST_MOD_ROW (object)));
}

/* The tick takes its own clicks, and the keyboard. */
static void
on_clicked (CstModRow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->tick)))
    cst_mod_row_set_ticked (self, !cst_mod_row_is_ticked (self));
}

static void
cst_mod_row_class_init (CstModRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = cst_mod_row_get_property;
  ticked_property =
    g_param_spec_boolean ("ticked", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, ticked_property);

  cst_widget_class_set_template (widget_class, CST_UI ("mod-row"));
  gtk_widget_class_bind_template_child (widget_class, CstModRow, tick);
  gtk_widget_class_bind_template_child (widget_class, CstModRow, picture);
  gtk_widget_class_bind_template_child (widget_class, CstModRow, title);
  gtk_widget_class_bind_template_child (widget_class, CstModRow, effect);
  gtk_widget_class_bind_template_child (widget_class, CstModRow, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
cst_mod_row_init (CstModRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

int
cst_mod_list_height (GtkWindow *parent)
{
  int height = gtk_widget_get_height (GTK_WIDGET (parent));
  int width;

  if (height == 0)
    gtk_window_get_default_size (parent, &width, &height);
  return CLAMP (height - DIALOG_MARGIN, MIN_DIALOG_HEIGHT, MAX_DIALOG_HEIGHT);
}

GtkWidget *
cst_mod_row_new (const char *title, gboolean is_ticked)
{
  CstModRow *self = g_object_new (CST_TYPE_MOD_ROW, NULL);

  gtk_label_set_text (self->title, title);
  cst_widget_describe (GTK_WIDGET (self->tick), title);
  cst_mod_row_set_ticked (self, is_ticked);
  return GTK_WIDGET (self);
}

gboolean
cst_mod_row_is_ticked (CstModRow *self)
{
  g_return_val_if_fail (CST_IS_MOD_ROW (self), FALSE);

  return gtk_check_button_get_active (self->tick);
}

void
cst_mod_row_set_ticked (CstModRow *self, gboolean is_ticked)
{
  g_return_if_fail (CST_IS_MOD_ROW (self));

  gtk_check_button_set_active (self->tick, is_ticked);
}

void
cst_mod_row_hide_tick (CstModRow *self)
{
  g_return_if_fail (CST_IS_MOD_ROW (self));

  gtk_widget_set_visible (GTK_WIDGET (self->tick), FALSE);
}

void
cst_mod_row_show_picture (CstModRow *self, const CstRecord *record, CstEditor *editor)
{
  CstLook look = cst_editor_get_plain_look (editor);

  g_return_if_fail (CST_IS_MOD_ROW (self));

  if (adw_bin_get_child (self->picture))
    return;

  adw_bin_set_child (self->picture, cst_thumbnail_new (PICTURE_SIZE));
  cst_thumbnail_show (adw_bin_get_child (self->picture), record, &look);
}

void
cst_mod_row_describe (CstModRow *self, const char *effect, gboolean is_clash,
                      const GPtrArray *problems)
{
  guint n_errors = problems ? cst_problems_count (problems, CST_SEVERITY_ERROR) : 0;
  g_autofree char *counts = problems ? cst_problems_summarize (problems) : NULL;
  g_autoptr (GString) text = g_string_new (counts);

  g_return_if_fail (CST_IS_MOD_ROW (self));

  for (guint i = 0; i < MIN (n_errors, MAX_ERRORS_SHOWN); i++)
    g_string_append_printf (text, "\n• %s", ((const CstProblem *) problems->pdata[i])->message);

  cst_label_show (self->effect, effect);
  cst_widget_set_style (GTK_WIDGET (self->effect), "warning", is_clash);
  cst_widget_set_style (GTK_WIDGET (self->effect), "dim-label", !is_clash);
  cst_label_show (self->problems, text->str);
  cst_widget_set_style (GTK_WIDGET (self->problems), "error", n_errors > 0);
  cst_widget_set_style (GTK_WIDGET (self->problems), "dim-label", n_errors == 0);
}
