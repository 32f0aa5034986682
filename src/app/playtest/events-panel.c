#include <glib/gi18n.h>

#include "app/playtest/parts.h"
#include "app/widgets/widgets.h"
#include "siege/playtest/words.h"

struct _CstEventsPanel {
  AdwBin parent_instance;

  CstPlaytest *playtest;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (CstEventsPanel, cst_events_panel, ADW_TYPE_BIN)

static void
on_siege_changed (CstEventsPanel *self)
{
  const CstRun *run = cst_playtest_get_run (self->playtest);

  cst_container_clear (self->list);
  for (int i = 0; run && i < run->n_events; i++) {
    const CstEvent *event = &run->events[i];
    g_autofree char *time = cst_ticks_to_string (event->tick);
    GtkWidget *label = cst_text_new (_ (cst_event_terms[event->kind].label), NULL);
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

    gtk_box_append (box,
                    g_object_new (GTK_TYPE_LABEL, "label", time, "width-chars", 5, "xalign", 1.0f,
                                  "css-classes", (const char *[]){ "numeric", NULL }, NULL));
    gtk_box_append (box, cst_dot_new (cst_event_get_colour (event->kind)));
    gtk_widget_set_hexpand (label, TRUE);
    gtk_box_append (box, label);
    gtk_list_box_append (self->list, GTK_WIDGET (box));
  }
}

/* What is yet to come is dimmed. */
static void
on_moved (CstEventsPanel *self)
{
  const CstRun *run = cst_playtest_get_run (self->playtest);

  for (int i = 0; run && i < run->n_events; i++)
    cst_widget_set_style (
      gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->list, i)), "dim-label",
      run->events[i].tick > cst_playtest_get_time (self->playtest));
}

static void
on_row_activated (CstEventsPanel *self, GtkListBoxRow *row)
{
  CstEvent event = cst_playtest_get_run (self->playtest)->events[gtk_list_box_row_get_index (row)];

  cst_playtest_seek (self->playtest, event.tick);
  cst_playtest_reveal (self->playtest, event.at);
}

static void
cst_events_panel_finalize (GObject *object)
{
  g_clear_object (&CST_EVENTS_PANEL (object)->playtest);

  G_OBJECT_CLASS (cst_events_panel_parent_class)->finalize (object);
}

static void
cst_events_panel_class_init (CstEventsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_events_panel_finalize;
}

static void
cst_events_panel_init (CstEventsPanel *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

void
cst_events_panel_attach (CstEventsPanel *self, CstPlaytest *playtest)
{
  self->playtest =
    g_object_connect (g_object_ref (playtest), "swapped-object-signal::siege-changed",
                      on_siege_changed, self, "swapped-object-signal::moved", on_moved, self, NULL);
}
