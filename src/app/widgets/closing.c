#include "app/widgets/closing.h"

/* GTK 4.8 never lets go of a menu that is open as its window goes, nor of what that holds. */
static void
close_popovers (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    close_popovers (child);
  if (GTK_IS_POPOVER (widget))
    gtk_widget_set_visible (widget, FALSE);
}

void
cst_prepare_for_closing (GtkWindow *window)
{
  close_popovers (GTK_WIDGET (window));
  /* A field that is being typed in acts as it loses the focus. */
  gtk_window_set_focus (window, NULL);
}
