#include "app/history/history-list.h"

#include <glib/gi18n.h>

#include "app/widgets/line-list.h"

struct _CstHistoryList {
  CstPanel parent_instance;

  CstLineList *lines;
};

G_DEFINE_FINAL_TYPE (CstHistoryList, cst_history_list, CST_TYPE_PANEL)

/* The newest step is on top, and the last line is the start. */
static void
cst_history_list_refresh (CstPanel *panel, CstEditor *editor)
{
  const CstHistory *history = cst_document_get_history (cst_editor_get_document (editor));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint length = cst_history_get_length (history);

  for (guint step = length; step > 0; step--)
    g_ptr_array_add (lines, (char *) cst_history_get_label (history, step - 1));
  g_ptr_array_add (lines, _ ("As It Was Opened"));
  cst_line_list_show (CST_HISTORY_LIST (panel)->lines, (const char *const *) lines->pdata,
                      length - cst_history_get_position (history));
}

static void
on_chosen (CstHistoryList *self, guint line)
{
  CstDocument *document = cst_editor_get_document (cst_panel_get_editor (self));
  guint length = cst_history_get_length (cst_document_get_history (document));

  cst_gesture_cancel (cst_panel_get_gesture (self));
  cst_document_go_to (document, length - MIN (line, length));
}

static void
cst_history_list_class_init (CstHistoryListClass *klass)
{
  CST_PANEL_CLASS (klass)->outdated_by = "record-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_history_list_refresh;
}

static void
cst_history_list_init (CstHistoryList *self)
{
  self->lines = g_object_new (CST_TYPE_LINE_LIST, NULL);
  g_signal_connect_swapped (self->lines, "chosen", G_CALLBACK (on_chosen), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->lines));
}
