/* Pages that take the workspace's place for a while, and keep every other command out meanwhile. */
#include "app/window/window-private.h"

static const char *const always_allowed[] = { "save",      "follow-design", "search",
                                              "shortcuts", "help",          NULL };

void
cst_window_show_page (CstWindow *self, gpointer page, const char *const *allowed)
{
  if (page) {
    cst_gesture_cancel (self->gesture);
    cst_gesture_leave (self->gesture);
    if (!gtk_widget_get_parent (page))
      gtk_stack_add_child (self->pages, page);
  }

  self->allowed = page ? allowed : NULL;
  gtk_stack_set_visible_child (self->pages, page ? page : self->workspace);
  gtk_widget_set_sensitive (self->history_button, !page);
  cst_window_update_commands (self);
  if (!page)
    gtk_widget_grab_focus (GTK_WIDGET (cst_workspace_get_canvas (self->workspace)));
}

gboolean
cst_window_allows (CstWindow *self, const char *command)
{
  return !self->allowed || g_strv_contains (self->allowed, command) ||
         g_strv_contains (always_allowed, command);
}
