#include <glib/gi18n.h>

#include "app/playtest/parts.h"
#include "app/widgets/template.h"
#include "app/widgets/widgets.h"
#include "siege/playtest/summary.h"

/* The entries of the list of engines. */
enum {
  ENGINES_EARLY,
  ENGINES_LATE,
  ENGINES_CHOSEN,
};

struct _CstArmiesPanel {
  GtkBox parent_instance;

  CstPlaytest *playtest;
  gboolean is_refreshing;
  GtkDropDown *attackers_preset, *garrison_preset, *engines;
  GtkGrid *counts;
  GtkLabel *reckoning;
  GtkSpinButton *seed;
  GtkSpinButton *spins[CST_N_PARTIES][CST_N_TROOPS]; /* NULL for what a party cannot have */
};

G_DEFINE_FINAL_TYPE (CstArmiesPanel, cst_armies_panel, GTK_TYPE_BOX)

static GtkDropDown *
get_presets (CstArmiesPanel *self, CstParty party)
{
  return party == CST_PARTY_ATTACKER ? self->attackers_preset : self->garrison_preset;
}

static CstRecordId
get_slot (CstArmiesPanel *self)
{
  return cst_playtest_get_design (self->playtest)->id;
}

/* CST_N_PRESETS when its men are those of none. */
static guint
find_preset (CstArmiesPanel *self, CstParty party)
{
  const CstArmies *armies = cst_playtest_get_armies (self->playtest);

  for (CstPreset preset = 0; preset < CST_N_PRESETS; preset++) {
    CstArmies tried = *armies;

    cst_armies_set_preset (&tried, get_slot (self), party, preset);
    if (cst_armies_equal (&tried, armies))
      return preset;
  }
  return CST_N_PRESETS;
}

static void
refresh (CstArmiesPanel *self)
{
  const CstArmies *armies = cst_playtest_get_armies (self->playtest);
  CstSetup setup =
    cst_armies_get_setup (armies, get_slot (self), cst_playtest_get_lord (self->playtest), 0);
  g_autofree char *reckoning = cst_armies_describe (armies, get_slot (self));

  self->is_refreshing = TRUE;
  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    gtk_drop_down_set_selected (get_presets (self, party), find_preset (self, party));
    for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++)
      if (self->spins[party][troop])
        gtk_spin_button_set_value (self->spins[party][troop], setup.counts[party][troop]);
  }
  gtk_drop_down_set_selected (self->engines, armies->has_own_engines   ? ENGINES_CHOSEN
                                             : armies->is_late_in_year ? ENGINES_LATE
                                                                       : ENGINES_EARLY);
  gtk_spin_button_set_value (self->seed, (double) armies->seed);
  gtk_label_set_text (self->reckoning, reckoning);
  self->is_refreshing = FALSE;
}

/* With the engines that are on show. */
static CstArmies
read_armies (CstArmiesPanel *self)
{
  CstArmies armies = *cst_playtest_get_armies (self->playtest);

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++)
      if (self->spins[party][troop])
        armies.counts[party][troop] = gtk_spin_button_get_value_as_int (self->spins[party][troop]);
  armies.seed = gtk_spin_button_get_value_as_int (self->seed);
  return armies;
}

static void
on_changed (CstArmiesPanel *self, gpointer control)
{
  CstArmies armies;

  if (self->is_refreshing || !self->playtest)
    return;

  armies = read_armies (self);
  for (CstTroop troop = CST_TROOP_CATAPULTS; troop <= CST_TROOP_RAMS; troop++)
    armies.has_own_engines |= control == self->spins[CST_PARTY_ATTACKER][troop];
  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    if (control == get_presets (self, party) &&
        gtk_drop_down_get_selected (control) < CST_N_PRESETS)
      cst_armies_set_preset (&armies, get_slot (self), party, gtk_drop_down_get_selected (control));
  if (control == self->engines) {
    armies.has_own_engines = gtk_drop_down_get_selected (control) == ENGINES_CHOSEN;
    armies.is_late_in_year = gtk_drop_down_get_selected (control) == ENGINES_LATE;
  }
  cst_playtest_set_armies (self->playtest, &armies);
}

static void
on_selected (CstArmiesPanel *self, GParamSpec *pspec, GtkDropDown *list)
{
  on_changed (self, list);
}

static void
cst_armies_panel_finalize (GObject *object)
{
  g_clear_object (&CST_ARMIES_PANEL (object)->playtest);

  G_OBJECT_CLASS (cst_armies_panel_parent_class)->finalize (object);
}

static void
cst_armies_panel_class_init (CstArmiesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cst_armies_panel_finalize;
  cst_widget_class_set_template (widget_class, CST_UI ("armies-panel"));
  gtk_widget_class_bind_template_child (widget_class, CstArmiesPanel, attackers_preset);
  gtk_widget_class_bind_template_child (widget_class, CstArmiesPanel, garrison_preset);
  gtk_widget_class_bind_template_child (widget_class, CstArmiesPanel, engines);
  gtk_widget_class_bind_template_child (widget_class, CstArmiesPanel, counts);
  gtk_widget_class_bind_template_child (widget_class, CstArmiesPanel, reckoning);
  gtk_widget_class_bind_template_child (widget_class, CstArmiesPanel, seed);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
add_spin (CstArmiesPanel *self, CstParty party, CstTroop troop)
{
  gboolean is_men = cst_troop_is_men (troop);
  GtkWidget *spin =
    gtk_spin_button_new_with_range (0, is_men ? CST_MOST_MEN : CST_MOST_ENGINES, is_men ? 10 : 1);
  g_autofree char *name =
    g_strdup_printf ("%s: %s", party == CST_PARTY_ATTACKER ? _ ("Attackers") : _ ("Defenders"),
                     _ (cst_troop_labels[troop]));

  g_object_set (spin, "width-chars", 4, "max-width-chars", 4, NULL);
  cst_widget_describe (spin, name);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_changed), self);
  gtk_grid_attach (self->counts, spin, 1 + (int) party, 1 + (int) troop, 1, 1);
  self->spins[party][troop] = GTK_SPIN_BUTTON (spin);
}

static void
cst_armies_panel_init (CstArmiesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

    for (CstPreset preset = 0; preset < CST_N_PRESETS; preset++)
      gtk_string_list_append (labels, _ (cst_preset_labels[party][preset]));
    gtk_string_list_append (labels, _ ("As below"));
    gtk_drop_down_set_model (get_presets (self, party), G_LIST_MODEL (labels));
  }

  for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++) {
    GtkWidget *label = cst_line_new (_ (cst_troop_labels[troop]), NULL);

    gtk_widget_set_hexpand (label, TRUE);
    gtk_grid_attach (self->counts, label, 0, 1 + (int) troop, 1, 1);
    for (CstParty party = 0; party < CST_N_PARTIES; party++)
      if (cst_party_may_have (party, troop))
        add_spin (self, party, troop);
  }
}

void
cst_armies_panel_attach (CstArmiesPanel *self, CstPlaytest *playtest)
{
  self->playtest = g_object_ref (playtest);
  g_signal_connect_object (playtest, "siege-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}
