/* Where the keyboard goes: back to the canvas as soon as a field is done with it. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/widgets/widgets.h"

#define REFUSED "castellan-refused"

static void
focus_canvas (CstWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (cst_workspace_get_canvas (self->workspace)));
}

/* The text of the workspace that is being typed in, or NULL. */
static GtkWidget *
get_typed (CstWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus && GTK_IS_TEXT (focus) &&
             gtk_widget_is_ancestor (focus, GTK_WIDGET (self->workspace)) &&
             !gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER)
           ? focus
           : NULL;
}

static gboolean
is_refused (GtkWidget *field)
{
  return GTK_IS_EDITABLE (field) && gtk_widget_has_css_class (field, "error");
}

void
cst_window_finish_typing (CstWindow *self)
{
  g_autoptr (GtkWidget) text = NULL;
  int start, end;

  if (!g_set_object (&text, get_typed (self)))
    return;

  gtk_editable_get_selection_bounds (GTK_EDITABLE (text), &start, &end);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (gtk_widget_get_mapped (text)) {
    gtk_text_grab_focus_without_selecting (GTK_TEXT (text));
    gtk_editable_select_region (GTK_EDITABLE (text), start, end);
  }
}

static GtkWidget *
find_refused (GtkWidget *widget)
{
  GtkWidget *found = is_refused (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_refused (child);
  return found;
}

static void
on_discard_refused (gpointer self, GtkWidget *dialog)
{
  gtk_widget_remove_css_class (g_object_get_data (G_OBJECT (dialog), REFUSED), "error");
  gtk_window_close (self);
}

gboolean
cst_window_ask_about_refused (CstWindow *self)
{
  GtkWidget *field = self->may_close ? NULL : find_refused (GTK_WIDGET (self->workspace));
  g_autofree char *body = NULL;
  GtkWidget *dialog;

  if (!field)
    return FALSE;

  body = g_strdup_printf (_ ("The game cannot use “%s”, so it has not been kept."),
                          gtk_editable_get_text (GTK_EDITABLE (field)));
  dialog = cst_ask (self, _ ("Discard What You Typed?"), body, _ ("_Keep Editing"));
  g_object_set_data_full (G_OBJECT (dialog), REFUSED, g_object_ref (field), g_object_unref);
  cst_ask_add_answer (dialog, "discard", _ ("_Discard"), CST_ANSWER_DESTRUCTIVE,
                      on_discard_refused);
  return TRUE;
}

static gboolean
leave_field (gpointer self)
{
  GtkWidget *text = cst_window_is_closed (self) ? NULL : get_typed (self);

  if (text && !is_refused (gtk_widget_get_parent (text)))
    focus_canvas (self);
  return G_SOURCE_REMOVE;
}

static gboolean
is_on_spin_arrow (CstWindow *self, GdkEvent *event)
{
  double x, y, border_x, border_y;
  GtkWidget *picked;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (self), &border_x, &border_y);
  picked = gtk_widget_pick (GTK_WIDGET (self), x - border_x, y - border_y, GTK_PICK_INSENSITIVE);
  return picked && !GTK_IS_TEXT (picked) && gtk_widget_get_ancestor (picked, GTK_TYPE_SPIN_BUTTON);
}

static gboolean
ends_typing (CstWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    return is_on_spin_arrow (self, event);

  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Escape;
}

/* The field is left once it has had this event, and before the next. */
static gboolean
on_event (CstWindow *self, GdkEvent *event)
{
  if (get_typed (self) && ends_typing (self, event))
    g_idle_add_full (G_PRIORITY_HIGH, leave_field, g_object_ref (self), g_object_unref);
  return GDK_EVENT_PROPAGATE;
}

/* GTK 4.8 leaves the focus inside a closed menu that showed a submenu, and then drops every key. */
static gboolean
rescue_focus (gpointer self)
{
  GtkWidget *focus = cst_window_is_closed (self) ? NULL : gtk_window_get_focus (self);

  if (!focus || gtk_widget_get_mapped (focus) || !gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER))
    return G_SOURCE_REMOVE;

  if (cst_window_is_open (self))
    focus_canvas (self);
  else
    gtk_window_set_focus (self, NULL);
  return G_SOURCE_REMOVE;
}

static void
on_focus_moved (CstWindow *self)
{
  if (!cst_window_is_closed (self))
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, rescue_focus, g_object_ref (self), g_object_unref);
}

void
cst_window_init_focus (CstWindow *self)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), events);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}
