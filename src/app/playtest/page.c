#include "app/playtest/page.h"

#include <glib/gi18n.h>

#include "app/playtest/parts.h"
#include "app/widgets/template.h"
#include "app/widgets/widgets.h"
#include "siege/playtest/summary.h"
#include "siege/playtest/words.h"

/* A slow frame slows the siege, and does not make it jump. */
#define LONGEST_FRAME (G_USEC_PER_SEC / 5)
#define NEWS_TICKS 600

struct _CstPlaytestPage {
  AdwBin parent_instance;

  CstEditor *editor;
  CstPlaytest *playtest;
  GSimpleActionGroup *actions;
  guint ticker;
  gint64 ticked_at;

  CstArena *arena;
  CstTimeline *timeline;
  CstVerdictPanel *verdict;
  CstArmiesPanel *armies;
  CstEventsPanel *events;
  GtkLabel *attackers, *defenders, *news;
  GtkWidget *group_card;
  GtkLabel *group_title, *group_text;
  GtkBox *legend;
  GMenu *art_menu;
};

G_DEFINE_FINAL_TYPE (CstPlaytestPage, cst_playtest_page, ADW_TYPE_BIN)

static const char *const trace_labels[CST_N_TRACES] = {
  [CST_TRACE_WALKED] = N_ ("Attackers walked here"),
  [CST_TRACE_DIED] = N_ ("Attackers died here"),
  [CST_TRACE_STUCK] = N_ ("Attackers were stuck here"),
};

static gboolean
is_on (CstPlaytestPage *self, const char *action)
{
  g_autoptr (GVariant) state =
    g_action_group_get_action_state (G_ACTION_GROUP (self->actions), action);

  return g_variant_get_boolean (state);
}

/* This runs for every frame, and a label that is set is laid out again. */
static void
update_label (GtkLabel *label, char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  g_free (text);
}

static const char *
get_news (const CstRun *run)
{
  const CstEvent *last = run->n_events > 0 ? &run->events[run->n_events - 1] : NULL;

  if (run->stall.cause != CST_STALL_NONE)
    return _ (cst_stall_terms[run->stall.cause].label);

  return last && run->ticks - last->tick < NEWS_TICKS ? _ (cst_event_terms[last->kind].label) : "";
}

static void
on_moved (CstPlaytestPage *self)
{
  CstTableau tableau = cst_playtest_get_tableau (self->playtest);
  const CstAssault *assault = tableau.assault;
  const CstRun *run = &assault->run;

  update_label (self->attackers,
                g_strdup_printf (_ ("Attackers: %d"), cst_run_count_men (run, CST_PARTY_ATTACKER)));
  update_label (self->defenders,
                g_strdup_printf (_ ("Defenders: %d"), cst_run_count_men (run, CST_PARTY_DEFENDER)));
  update_label (self->news, g_strdup (get_news (run)));
  gtk_widget_set_visible (self->group_card, tableau.group != CST_NO_INDEX);
  if (tableau.group != CST_NO_INDEX) {
    update_label (self->group_title, cst_group_dup_title (&assault->groups[tableau.group]));
    update_label (self->group_text, cst_group_describe (assault, &assault->groups[tableau.group]));
  }
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  CstPlaytestPage *self = CST_PLAYTEST_PAGE (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 passed = self->ticked_at ? now - self->ticked_at : 0;

  self->ticked_at = now;
  cst_playtest_pass_time (self->playtest, MIN (passed, LONGEST_FRAME));
  return G_SOURCE_CONTINUE;
}

static void
on_playing_changed (CstPlaytestPage *self)
{
  if (self->ticker)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->ticker);
  self->ticked_at = 0;
  self->ticker = cst_playtest_is_playing (self->playtest)
                   ? gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL)
                   : 0;
}

static void
on_overlays_changed (CstPlaytestPage *self)
{
  guint shown = 0;

  cst_container_clear (self->legend);
  for (CstTrace trace = 0; trace < CST_N_TRACES; trace++) {
    GtkBox *line;

    if (!is_on (self, cst_trace_names[trace]))
      continue;
    shown |= 1u << trace;
    line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append (line, cst_dot_new (cst_trace_get_colour (trace)));
    gtk_box_append (line, gtk_label_new (_ (trace_labels[trace])));
    gtk_box_append (self->legend, GTK_WIDGET (line));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->legend), shown != 0);
  cst_arena_show_traces (self->arena, shown, is_on (self, "all-sieges"));
}

/* The editor's tools have keys without modifiers, and are to be found as they were left. */
static gboolean
on_key_pressed (CstPlaytestPage *self, guint key, guint code, GdkModifierType state)
{
  return !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
         g_unichar_isalpha (gdk_keyval_to_unicode (key));
}

static gboolean
return_focus (gpointer self)
{
  GtkWidget *focus =
    gtk_widget_get_mapped (self) ? gtk_root_get_focus (gtk_widget_get_root (self)) : NULL;

  if (focus && !GTK_IS_TEXT (focus) && !gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER))
    gtk_widget_grab_focus (GTK_WIDGET (CST_PLAYTEST_PAGE (self)->arena));
  return G_SOURCE_REMOVE;
}

/* Lists, tabs and the timeline take the focus when they are clicked, and with it the playtest's
 * keys. */
static gboolean
on_event (CstPlaytestPage *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE)
    g_idle_add_full (G_PRIORITY_HIGH, return_focus, g_object_ref (self), g_object_unref);
  return GDK_EVENT_PROPAGATE;
}

static void
cst_playtest_page_dispose (GObject *object)
{
  CstPlaytestPage *self = CST_PLAYTEST_PAGE (object);

  cst_playtest_stop (self->playtest);
  cst_widget_dispose_template (object);

  G_OBJECT_CLASS (cst_playtest_page_parent_class)->dispose (object);
}

static void
cst_playtest_page_finalize (GObject *object)
{
  CstPlaytestPage *self = CST_PLAYTEST_PAGE (object);

  g_object_unref (self->actions);
  g_object_unref (self->playtest);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (cst_playtest_page_parent_class)->finalize (object);
}

static void
cst_playtest_page_class_init (CstPlaytestPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType parts[] = { CST_TYPE_ARENA, CST_TYPE_ARMIES_PANEL, CST_TYPE_EVENTS_PANEL,
                          CST_TYPE_TIMELINE, CST_TYPE_VERDICT_PANEL };

  G_OBJECT_CLASS (klass)->dispose = cst_playtest_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = cst_playtest_page_finalize;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  cst_widget_class_set_template (widget_class, CST_UI ("playtest-page"));
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, arena);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, armies);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, events);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, attackers);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, defenders);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, news);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, group_card);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, group_title);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, group_text);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, legend);
  gtk_widget_class_bind_template_child (widget_class, CstPlaytestPage, art_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
}

static void
add_switch (CstPlaytestPage *self, const char *name)
{
  g_autoptr (GSimpleAction) action =
    g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE));

  g_signal_connect_object (action, "notify::state", G_CALLBACK (on_overlays_changed), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

static void
cst_playtest_page_init (CstPlaytestPage *self)
{
  self->playtest = g_object_connect (
    g_object_new (CST_TYPE_PLAYTEST, NULL), "swapped-object-signal::moved", on_moved, self,
    "swapped-object-signal::notify::playing", on_playing_changed, self, NULL);

  self->actions = g_simple_action_group_new ();
  cst_playtest_add_actions (self->playtest, G_ACTION_MAP (self->actions));
  for (CstTrace trace = 0; trace < CST_N_TRACES; trace++)
    add_switch (self, cst_trace_names[trace]);
  add_switch (self, "all-sieges");
  gtk_widget_insert_action_group (GTK_WIDGET (self), "playtest", G_ACTION_GROUP (self->actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));
  cst_timeline_attach (self->timeline, self->playtest);
  cst_verdict_panel_attach (self->verdict, self->playtest);
  cst_armies_panel_attach (self->armies, self->playtest);
  cst_events_panel_attach (self->events, self->playtest);
}

CstPlaytestPage *
cst_playtest_page_new (CstEditor *editor)
{
  CstPlaytestPage *self = g_object_new (CST_TYPE_PLAYTEST_PAGE, NULL);

  self->editor = g_object_ref (editor);
  cst_arena_attach (self->arena, self->playtest, editor);
  return self;
}

void
cst_playtest_page_start (CstPlaytestPage *self)
{
  g_menu_remove_all (self->art_menu);
  if (cst_editor_has_game_art (self->editor))
    g_menu_append (self->art_menu, _ ("The Game’s Own _Art"), "win.game-art");
  g_menu_append (self->art_menu, _ ("_Grid"), "win.grid");

  cst_playtest_start (self->playtest, cst_editor_get_record (self->editor),
                      cst_document_get_original (cst_editor_get_document (self->editor)));
  cst_viewer_fit (CST_VIEWER (self->arena));
}

void
cst_playtest_page_stop (CstPlaytestPage *self)
{
  cst_playtest_stop (self->playtest);
}

CstPlaytest *
cst_playtest_page_get_playtest (CstPlaytestPage *self)
{
  return self->playtest;
}

CstArena *
cst_playtest_page_get_arena (CstPlaytestPage *self)
{
  return self->arena;
}

GActionGroup *
cst_playtest_page_get_actions (CstPlaytestPage *self)
{
  return G_ACTION_GROUP (self->actions);
}
