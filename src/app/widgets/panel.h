/* A panel is a part of the window that shows something of the editor. It says which of the
 * editor's signals outdate it, and is refreshed once before it is next seen. A panel that is out of
 * sight costs nothing, and none is refreshed before a document is open. */
#pragma once

#include <adwaita.h>

#include "app/editor/gesture.h"
#include "app/widgets/template.h"

#define CST_TYPE_PANEL (cst_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (CstPanel, cst_panel, CST, PANEL, AdwBin)

struct _CstPanelClass {
  AdwBinClass parent_class;

  const char *outdated_by;  /* signals, separated by spaces; may be NULL, as may attach */
  gboolean is_one_tab_stop; /* for a long list of choices, which the arrow keys move through */
  void (*attach) (CstPanel *self, CstEditor *editor);
  void (*refresh) (CstPanel *self, CstEditor *editor);
};

/* Attaches every panel in or under @widget to the gesture and its editor. */
void cst_panels_attach (GtkWidget *widget, CstGesture *gesture);

/* @self is a CstPanel. The panel owns what these return. */
CstEditor *cst_panel_get_editor (gpointer self);
CstGesture *cst_panel_get_gesture (gpointer self);
void cst_panel_queue_refresh (gpointer self);
/* Does at once a refresh that is queued. */
void cst_panel_refresh (CstPanel *self);
/* TRUE while the panel sets its own controls, whose signals are then not the user's doing. */
gboolean cst_panel_is_refreshing (gpointer self);
