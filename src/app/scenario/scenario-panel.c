#include "app/scenario/scenario-panel.h"

#include <glib/gi18n.h>

#include "app/scenario/army-names.h"
#include "app/scenario/lord-brushes.h"
#include "app/scenario/remedies.h"
#include "app/scenario/strength-table.h"
#include "app/widgets/choice.h"
#include "app/widgets/property-form.h"
#include "app/widgets/widgets.h"
#include "campaign/domain.h"
#include "campaign/save/live.h"
#include "campaign/save/model/cells.h"
#include "campaign/save/model/units.h"

struct _CstScenarioPanel {
  CstPanel parent_instance;

  GtkStack *pages;
  CstStrengthTable *table;
  GtkToggleButton *bring_in;
  GtkActionable *take_out, *disband;
  AdwBin *county_slot, *army_slot;
  GtkWidget *county_choice, *army_choice;
  CstPropertyForm *lord_form, *county_form, *army_form, *game_form;

  guint lord, county, army; /* those on show, or 0 */
  CstRecord *last;          /* the saved game before its last change; NULL for other kinds */
  CstArmyNames names;
};

G_DEFINE_FINAL_TYPE (CstScenarioPanel, cst_scenario_panel, CST_TYPE_PANEL)

static guint wanted_signal;

static CstPaint
paint_of (const char *brush, int value)
{
  return (CstPaint){ cst_brush_find (&cst_live_domain, brush), value };
}

static void
show_form (CstScenarioPanel *self, CstPropertyForm *form, const char *word, guint number)
{
  g_autofree char *subject = g_strdup_printf ("%s.%u", word, number);

  cst_property_form_show (form, cst_editor_get_document (cst_panel_get_editor (self)), subject);
}

static void
show_lords (CstScenarioPanel *self, CstEditor *editor)
{
  const CstLive *live = &self->last->live;

  if (!cst_live_has_lord (live, self->lord))
    self->lord = cst_live_next_lord (live, 0);

  cst_strength_table_show (self->table, self->last, self->lord);
  show_form (self, self->lord_form, "lord", self->lord);
  gtk_toggle_button_set_active (self->bring_in, cst_editor_holds (editor, paint_of ("lord", 0)));
  gtk_widget_set_sensitive (GTK_WIDGET (self->bring_in),
                            cst_live_check_editable (self->last, NULL));
  gtk_actionable_set_action_target (self->take_out, "u", self->lord);
  gtk_widget_set_visible (GTK_WIDGET (self->take_out), !cst_live_is_human (live, self->lord));
}

static void
show_counties (CstScenarioPanel *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  if (!cst_live_has_county (&self->last->live, self->county))
    self->county = 1;

  CST_FOR_COUNTIES (id, &self->last->live) {
    g_autofree char *name = cst_live_dup_county_name (self->last, id);

    g_strv_builder_add (builder, name);
  }
  names = g_strv_builder_end (builder);
  cst_choice_show (self->county_choice, (const char *const *) names, self->county - 1);
  show_form (self, self->county_form, "county", self->county);
}

/* The number of the army at @position in the list, or 0. */
static guint
find_army (const CstLive *live, guint position)
{
  CST_FOR_UNITS (unit, live)
    if (cst_live_unit_is (live, unit, CST_UNIT_ARMY) && position-- == 0)
      return unit;

  return 0;
}

static char *
describe_army (const CstRecord *record, guint army)
{
  const guint8 *fields = record->live.units[army];
  g_autofree char *lord = cst_live_dup_realm_name (record, fields[CST_UNIT_OWNER]);
  g_autofree char *county = cst_live_dup_county_name (record, fields[CST_UNIT_COUNTY]);
  gint32 men = cst_live_unit_men (&record->live, army);

  if (fields[CST_UNIT_GARRISONS])
    /* Translators: a garrison, as its lord, its number of men and its county. */
    return g_strdup_printf (_ ("%s: %d guarding %s"), lord, men, county);

  /* Translators: an army, as its lord, its number of men and the county where it stands. */
  return g_strdup_printf (_ ("%s: %d in %s"), lord, men, county);
}

static void
show_armies (CstScenarioPanel *self)
{
  const CstLive *live = &self->last->live;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;
  guint selected = 0, owner;

  if (!cst_live_unit_is (live, self->army, CST_UNIT_ARMY))
    self->army = find_army (live, 0);

  for (guint position = 0, army; (army = find_army (live, position)); position++) {
    g_autofree char *line = describe_army (self->last, army);

    g_strv_builder_add (builder, line);
    selected = army == self->army ? position : selected;
  }
  lines = g_strv_builder_end (builder);
  cst_choice_show (self->army_choice, (const char *const *) lines, selected);

  owner = live->units[self->army][CST_UNIT_OWNER];
  cst_property_form_set_labels (self->army_form, "army.N.name",
                                cst_is_realm (owner) ? g_strdupv (self->names.of[owner]) : NULL);
  show_form (self, self->army_form, "army", self->army);
  gtk_actionable_set_action_target (self->disband, "u", self->army);
  gtk_widget_set_visible (GTK_WIDGET (self->army_slot), self->army != 0);
}

static void
cst_scenario_panel_refresh (CstPanel *panel, CstEditor *editor)
{
  CstScenarioPanel *self = CST_SCENARIO_PANEL (panel);

  if (!self->last)
    return;

  show_lords (self, editor);
  show_counties (self);
  show_armies (self);
  cst_property_form_show (self->game_form, cst_editor_get_document (editor), "");
}

static void
choose (CstScenarioPanel *self, guint *subject, guint number)
{
  *subject = number;
  cst_panel_queue_refresh (self);
}

static void
on_lord_chosen (CstScenarioPanel *self)
{
  choose (self, &self->lord, cst_strength_table_get_chosen (self->table));
}

static void
on_county_chosen (CstScenarioPanel *self, GParamSpec *pspec, GtkDropDown *choice)
{
  guint county = gtk_drop_down_get_selected (choice) + 1;

  if (cst_panel_is_refreshing (self) || !self->last || !cst_is_county (county))
    return;

  choose (self, &self->county, county);
  cst_editor_reveal (cst_panel_get_editor (self),
                     cst_live_castle_point (&self->last->live, county));
}

static void
on_army_chosen (CstScenarioPanel *self, GParamSpec *pspec, GtkDropDown *choice)
{
  if (cst_panel_is_refreshing (self) || !self->last)
    return;

  choose (self, &self->army, find_army (&self->last->live, gtk_drop_down_get_selected (choice)));
  cst_editor_reveal (cst_panel_get_editor (self),
                     cst_live_unit_point (&self->last->live, self->army));
}

static void
on_bring_in (CstScenarioPanel *self)
{
  cst_editor_toggle_paint (cst_panel_get_editor (self), paint_of ("lord", 0));
}

/* A brush that was taken on one page would be a surprise on the next. */
static void
on_page_pressed (CstScenarioPanel *self)
{
  if (self->last && !cst_panel_is_refreshing (self))
    cst_editor_set_tool (cst_panel_get_editor (self), CST_TOOL_MOVE);
}

static void
turn_to (CstScenarioPanel *self, const char *page)
{
  g_signal_handlers_block_by_func (self->pages, on_page_pressed, self);
  gtk_stack_set_visible_child_name (self->pages, page);
  g_signal_handlers_unblock_by_func (self->pages, on_page_pressed, self);
  g_signal_emit (self, wanted_signal, 0);
}

static void
on_released (CstScenarioPanel *self, CstGesture *gesture)
{
  CstEditor *editor = cst_panel_get_editor (self);
  const CstPaint *held = cst_editor_get_paint (editor);
  gboolean is_choosing = cst_editor_get_tool (editor) == CST_TOOL_MOVE;
  gboolean is_raising = cst_editor_holds (editor, paint_of ("army", held->value));
  guint unit, county;
  CstPoint at;

  if (!self->last || !cst_gesture_get_cell (gesture, &at))
    return;

  unit = cst_live_unit_at (&self->last->live, at);
  county = cst_live_county_at (&self->last->live, at);
  if (cst_is_county (county))
    choose (self, &self->county, county);

  if ((is_choosing || is_raising) && cst_live_unit_is (&self->last->live, unit, CST_UNIT_ARMY)) {
    choose (self, &self->army, unit);
    turn_to (self, "armies");
  } else if (is_choosing && cst_is_county (county)) {
    turn_to (self, "counties");
  } else if (cst_editor_holds (editor, paint_of ("lord", 0)) &&
             cst_live_get_owner (self->last, county) == self->lord) {
    cst_editor_set_tool (editor, CST_TOOL_MOVE);
  }
}

static gboolean
on_stroke_refused (CstScenarioPanel *self, CstGesture *gesture)
{
  CstEditor *editor = cst_panel_get_editor (self);
  CstPoint at;

  return cst_gesture_get_cell (gesture, &at) &&
         cst_offer_remedies (self, editor, cst_editor_make_stroke (editor).paint, at);
}

static gboolean
on_value_refused (CstScenarioPanel *self, const char *property, gint64 realm)
{
  return g_str_equal (property, "county.N.owner") &&
         cst_offer_remedies (self, cst_panel_get_editor (self), paint_of ("owner", (int) realm),
                             cst_live_castle_point (&self->last->live, self->county));
}

/* A lord can leave the game as the side effect of a click, so that is always told. */
static void
follow_lords (CstScenarioPanel *self, CstEditor *editor, const CstRecord *now)
{
  for (guint realm = 1; realm <= CST_MAX_REALMS; realm++) {
    gboolean was_in = cst_live_has_lord (&self->last->live, realm);
    g_autofree char *name = NULL;

    if (was_in == cst_live_has_lord (&now->live, realm))
      continue;

    name = cst_live_dup_realm_name (now, realm);
    if (was_in)
      cst_editor_say (editor, _ ("%s is out of the game"), name);
    else
      self->lord = realm;
  }
}

static void
on_record_changed (CstScenarioPanel *self, CstEditor *editor)
{
  const CstRecord *now = cst_editor_get_record (editor);
  gboolean is_live = cst_editor_get_domain (editor) == &cst_live_domain;

  if (is_live && self->last)
    follow_lords (self, editor, now);
  cst_record_assign (&self->last, is_live ? now : NULL);
}

/* Another saved game begins with the tool that chooses, so that a first click changes nothing. */
static void
on_document_changed (CstScenarioPanel *self, GParamSpec *pspec, CstEditor *editor)
{
  if (cst_editor_get_domain (editor) == &cst_live_domain) {
    cst_army_names_read (&self->names, cst_editor_get_project (editor));
    cst_editor_set_tool (editor, CST_TOOL_MOVE);
    turn_to (self, "lords");
  }

  self->lord = self->county = self->army = 0;
  g_clear_pointer (&self->last, cst_record_unref);
  on_record_changed (self, editor);
}

static void
cst_scenario_panel_attach (CstPanel *panel, CstEditor *editor)
{
  g_object_connect (editor, "swapped-object-signal::record-changed", on_record_changed, panel,
                    "swapped-object-signal::notify::document", on_document_changed, panel, NULL);
  g_object_connect (cst_panel_get_gesture (panel), "swapped-object-signal::released", on_released,
                    panel, "swapped-object-signal::refused", on_stroke_refused, panel, NULL);
}

static void
cst_scenario_panel_dispose (GObject *object)
{
  CstScenarioPanel *self = CST_SCENARIO_PANEL (object);

  g_clear_pointer (&self->last, cst_record_unref);
  cst_army_names_clear (&self->names);
  cst_widget_dispose_template (self);

  G_OBJECT_CLASS (cst_scenario_panel_parent_class)->dispose (object);
}

static void
cst_scenario_panel_class_init (CstScenarioPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cst_scenario_panel_dispose;
  CST_PANEL_CLASS (klass)->outdated_by = "record-changed notify::tool notify::brush";
  CST_PANEL_CLASS (klass)->attach = cst_scenario_panel_attach;
  CST_PANEL_CLASS (klass)->refresh = cst_scenario_panel_refresh;
  wanted_signal = g_signal_new ("wanted", CST_TYPE_SCENARIO_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  g_type_ensure (CST_TYPE_LORD_BRUSHES);
  g_type_ensure (CST_TYPE_PROPERTY_FORM);
  g_type_ensure (CST_TYPE_STRENGTH_TABLE);
  cst_widget_class_set_template (widget_class, CST_UI ("scenario-panel"));
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, table);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, bring_in);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, take_out);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, disband);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, county_slot);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, army_slot);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, lord_form);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, county_form);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, army_form);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioPanel, game_form);
  gtk_widget_class_bind_template_callback (widget_class, on_bring_in);
  gtk_widget_class_bind_template_callback (widget_class, on_lord_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_page_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_value_refused);
}

static GtkWidget *
add_choice (CstScenarioPanel *self, AdwBin *slot, const char *name, GCallback chosen)
{
  GtkWidget *choice = cst_choice_new ();

  gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_object (choice, "notify::selected", chosen, self, G_CONNECT_SWAPPED);
  adw_bin_set_child (slot, choice);
  return choice;
}

static void
cst_scenario_panel_init (CstScenarioPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->county_choice =
    add_choice (self, self->county_slot, _ ("County"), G_CALLBACK (on_county_chosen));
  self->army_choice = add_choice (self, self->army_slot, _ ("Army"), G_CALLBACK (on_army_chosen));
}
