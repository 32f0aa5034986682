#include "app/history/history-button.h"

#include "app/history/change-list.h"
#include "app/history/history-list.h"

struct _CstHistoryButton {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (CstHistoryButton, cst_history_button, ADW_TYPE_BIN)

void
cst_history_button_show (CstHistoryButton *self, const char *page)
{
  g_return_if_fail (CST_IS_HISTORY_BUTTON (self));

  gtk_stack_set_visible_child_name (self->pages, page);
  gtk_menu_button_popup (self->button);
}

static void
cst_history_button_class_init (CstHistoryButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CST_TYPE_CHANGE_LIST);
  g_type_ensure (CST_TYPE_HISTORY_LIST);
  cst_widget_class_set_template (widget_class, CST_UI ("history-button"));
  gtk_widget_class_bind_template_child (widget_class, CstHistoryButton, button);
  gtk_widget_class_bind_template_child (widget_class, CstHistoryButton, pages);
}

static void
cst_history_button_init (CstHistoryButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
