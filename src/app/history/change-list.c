#include "app/history/change-list.h"

#include <glib/gi18n.h>

#include "app/widgets/line-list.h"
#include "edit/difference.h"

struct _CstChangeList {
  CstPanel parent_instance;

  GPtrArray *differences;
  CstLineList *lines;
};

G_DEFINE_FINAL_TYPE (CstChangeList, cst_change_list, CST_TYPE_PANEL)

static void
cst_change_list_refresh (CstPanel *panel, CstEditor *editor)
{
  CstChangeList *self = CST_CHANGE_LIST (panel);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  g_clear_pointer (&self->differences, g_ptr_array_unref);
  self->differences = cst_differences_list (
    cst_document_get_original (cst_editor_get_document (editor)), cst_editor_get_record (editor));

  for (guint i = 0; i < self->differences->len; i++)
    g_ptr_array_add (lines, ((CstDifference *) self->differences->pdata[i])->text);
  if (lines->len == 0)
    g_ptr_array_add (lines, _ ("Nothing differs from the original game"));
  cst_line_list_show (self->lines, (const char *const *) lines->pdata, GTK_INVALID_LIST_POSITION);
}

static void
on_chosen (CstChangeList *self, guint line)
{
  const CstDifference *difference =
    line < self->differences->len ? self->differences->pdata[line] : NULL;

  if (difference && difference->n_cells > 0)
    cst_editor_reveal (cst_panel_get_editor (self), difference->at);
}

static void
cst_change_list_finalize (GObject *object)
{
  g_clear_pointer (&CST_CHANGE_LIST (object)->differences, g_ptr_array_unref);

  G_OBJECT_CLASS (cst_change_list_parent_class)->finalize (object);
}

static void
cst_change_list_class_init (CstChangeListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_change_list_finalize;
  CST_PANEL_CLASS (klass)->outdated_by = "record-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_change_list_refresh;
}

static void
cst_change_list_init (CstChangeList *self)
{
  self->lines = g_object_new (CST_TYPE_LINE_LIST, NULL);
  g_signal_connect_swapped (self->lines, "chosen", G_CALLBACK (on_chosen), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->lines));
}
