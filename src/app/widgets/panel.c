#include "app/widgets/panel.h"

/* Just ahead of GTK's layout, so that a refresh is seen in the next frame. */
#define REFRESH_PRIORITY (GDK_PRIORITY_REDRAW - 15)

typedef struct {
  CstGesture *gesture;
  guint idle;
  gboolean outdated;
  gboolean refreshing;
} CstPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CstPanel, cst_panel, ADW_TYPE_BIN)

static gboolean
refresh (gpointer self)
{
  CstPanelPrivate *priv = cst_panel_get_instance_private (self);
  CstEditor *editor = cst_panel_get_editor (self);

  priv->idle = 0;
  if (!cst_editor_get_document (editor))
    return G_SOURCE_REMOVE;

  priv->outdated = FALSE;
  priv->refreshing = TRUE;
  CST_PANEL_GET_CLASS (self)->refresh (self, editor);
  priv->refreshing = FALSE;
  return G_SOURCE_REMOVE;
}

static void
cst_panel_map (GtkWidget *widget)
{
  CstPanelPrivate *priv = cst_panel_get_instance_private (CST_PANEL (widget));

  GTK_WIDGET_CLASS (cst_panel_parent_class)->map (widget);
  if (priv->outdated)
    cst_panel_queue_refresh (widget);
}

/* Focuses the first choice under @widget that has one of @states or, without any, the first. */
static gboolean
focus_choice (GtkWidget *widget, GtkStateFlags states)
{
  if (GTK_IS_ACTIONABLE (widget) || GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget)))
    return (!states || gtk_widget_get_state_flags (widget) & states) &&
           gtk_widget_grab_focus (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (focus_choice (child, states))
      return TRUE;
  return FALSE;
}

static gboolean
cst_panel_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (!CST_PANEL_GET_CLASS (widget)->is_one_tab_stop ||
      (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD))
    return GTK_WIDGET_CLASS (cst_panel_parent_class)->focus (widget, direction);

  return !gtk_widget_get_focus_child (widget) &&
         (focus_choice (widget, GTK_STATE_FLAG_SELECTED | GTK_STATE_FLAG_CHECKED) ||
          focus_choice (widget, GTK_STATE_FLAG_NORMAL));
}

static void
cst_panel_dispose (GObject *object)
{
  CstPanelPrivate *priv = cst_panel_get_instance_private (CST_PANEL (object));

  g_clear_handle_id (&priv->idle, g_source_remove);
  G_OBJECT_CLASS (cst_panel_parent_class)->dispose (object);
  g_clear_object (&priv->gesture);
}

static void
cst_panel_class_init (CstPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cst_panel_dispose;
  GTK_WIDGET_CLASS (klass)->map = cst_panel_map;
  GTK_WIDGET_CLASS (klass)->focus = cst_panel_focus;
}

static void
cst_panel_init (CstPanel *self)
{
}

static void
attach (CstPanel *self, CstGesture *gesture)
{
  CstPanelPrivate *priv = cst_panel_get_instance_private (self);
  const CstPanelClass *klass = CST_PANEL_GET_CLASS (self);
  CstEditor *editor = cst_gesture_get_editor (gesture);
  g_auto (GStrv) signals = g_strsplit (klass->outdated_by ? klass->outdated_by : "", " ", -1);

  priv->gesture = g_object_ref (gesture);
  for (char **signal = signals; *signal; signal++)
    g_signal_connect_object (editor, *signal, G_CALLBACK (cst_panel_queue_refresh), self,
                             G_CONNECT_SWAPPED);
  if (klass->attach)
    klass->attach (self, editor);
  cst_panel_queue_refresh (self);
}

void
cst_panels_attach (GtkWidget *widget, CstGesture *gesture)
{
  if (CST_IS_PANEL (widget))
    attach (CST_PANEL (widget), gesture);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    cst_panels_attach (child, gesture);
}

CstGesture *
cst_panel_get_gesture (gpointer self)
{
  const CstPanelPrivate *priv = cst_panel_get_instance_private (CST_PANEL (self));

  return priv->gesture;
}

CstEditor *
cst_panel_get_editor (gpointer self)
{
  return cst_gesture_get_editor (cst_panel_get_gesture (self));
}

void
cst_panel_queue_refresh (gpointer self)
{
  CstPanelPrivate *priv = cst_panel_get_instance_private (CST_PANEL (self));

  priv->outdated = TRUE;
  if (!priv->idle && gtk_widget_get_mapped (self))
    priv->idle = g_idle_add_full (REFRESH_PRIORITY, refresh, self, NULL);
}

void
cst_panel_refresh (CstPanel *self)
{
  CstPanelPrivate *priv = cst_panel_get_instance_private (self);

  if (priv->idle) {
    g_source_remove (priv->idle);
    refresh (self);
  }
}

gboolean
cst_panel_is_refreshing (gpointer self)
{
  const CstPanelPrivate *priv = cst_panel_get_instance_private (CST_PANEL (self));

  return priv->refreshing;
}
