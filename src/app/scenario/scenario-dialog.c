#include "app/scenario/scenario-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/scenario/save-name.h"
#include "app/widgets/choice.h"
#include "app/widgets/template.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "campaign/save/live.h"
#include "campaign/save/new/scenario.h"
#include "campaign/save/properties.h"

#define PREVIEW_SIZE ((CstSize){ 500, 380 })
#define OPTION(member) offsetof (CstScenarioOptions, member)

static const struct {
  const char *label;
  const char *const *choices;
  gsize offset;
} choices[] = {
  { N_ ("Difficulty"), cst_difficulty_labels, OPTION (difficulty) },
  { N_ ("Castle"), cst_castle_type_labels, OPTION (castle) },
  { N_ ("Counties"), cst_status_labels, OPTION (status) },
  { N_ ("Weapons"), cst_arms_labels, OPTION (weapons) },
  { N_ ("Army"), cst_arms_labels, OPTION (army) },
};

typedef struct {
  GtkWidget *line, *character, *home;
} Seat;

struct _CstScenarioDialog {
  AdwWindow parent_instance;

  GtkWidget *accept, *preview;
  AdwBin *frame;
  GtkLabel *caveat, *reason;
  CstSaveName *name;
  GtkAdjustment *n_lords, *gold;
  GtkBox *seat_box, *option_box;
  Seat seats[CST_MAX_REALMS + 1];

  CstEditor *editor;
  CstDocument *map;
  CstScenarioOptions options;
  CstRecord *scenario; /* NULL while the options are refused */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (CstScenarioDialog, cst_scenario_dialog, ADW_TYPE_WINDOW)

static void
update_accept (CstScenarioDialog *self)
{
  gtk_widget_set_sensitive (self->accept, self->scenario && cst_save_name_is_good (self->name));
}

/* Seats that were added get their home and character here, and keep them from then on. */
static void
update (CstScenarioDialog *self)
{
  const CstRecord *map = cst_document_get_record (self->map);
  CstLook look = cst_editor_get_plain_look (self->editor);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->scenario, cst_record_unref);
  if (cst_scenario_deal (map, &self->options, &error))
    self->scenario = cst_scenario_new (map, &self->options, &error);
  if (self->scenario)
    cst_thumbnail_show_labelled (self->preview, self->scenario, &look);

  self->is_showing = TRUE;
  for (int lord = 1; lord <= CST_MAX_REALMS; lord++) {
    const Seat *seat = &self->seats[lord];

    gtk_widget_set_visible (seat->line, lord <= self->options.n_lords);
    gtk_drop_down_set_selected (GTK_DROP_DOWN (seat->home), self->options.homes[lord] - 1);
    if (lord > 1)
      gtk_drop_down_set_selected (GTK_DROP_DOWN (seat->character),
                                  self->options.characters[lord] - 1);
  }
  self->is_showing = FALSE;
  cst_label_show (self->reason, error ? error->message : NULL);
  update_accept (self);
}

/* The lord who had it gets the other's in exchange. */
static void
exchange (int *hands, int lord, GtkDropDown *choice)
{
  int wanted = (int) gtk_drop_down_get_selected (choice) + 1;

  for (int other = 1; other <= CST_MAX_REALMS; other++)
    if (hands[other] == wanted && other != lord)
      hands[other] = hands[lord];
  hands[lord] = wanted;
}

static void
on_seat_changed (CstScenarioDialog *self, GParamSpec *pspec, GtkWidget *choice)
{
  if (self->is_showing)
    return;

  for (int lord = 1; lord <= CST_MAX_REALMS; lord++) {
    if (choice == self->seats[lord].home)
      exchange (self->options.homes, lord, GTK_DROP_DOWN (choice));
    if (choice == self->seats[lord].character)
      exchange (self->options.characters, lord, GTK_DROP_DOWN (choice));
  }
  update (self);
}

static void
on_number_changed (CstScenarioDialog *self)
{
  if (self->is_showing)
    return;

  self->options.gold = (int) gtk_adjustment_get_value (self->gold);
  self->options.n_lords = (int) gtk_adjustment_get_value (self->n_lords);
  for (int lord = self->options.n_lords + 1; lord <= CST_MAX_REALMS; lord++)
    self->options.homes[lord] = self->options.characters[lord] = 0;
  update (self);
}

static void
on_option_changed (CstScenarioDialog *self, GParamSpec *pspec, GtkDropDown *choice)
{
  int *option = g_object_get_data (G_OBJECT (choice), "option");

  *option = (int) gtk_drop_down_get_selected (choice);
  update (self);
}

static void
on_accept (CstScenarioDialog *self)
{
  g_autoptr (GError) error = NULL;
  CstDocument *live;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  live = self->scenario ? cst_save_name_write (self->name, self->scenario->save, &error) : NULL;
  if (error)
    cst_label_show (self->reason, error->message);
  if (!live)
    return;

  cst_editor_set_document (self->editor, live);
  if (cst_document_is_modified (self->map))
    cst_editor_say (self->editor, _ ("Save the map too: the scenario needs it"));
  gtk_window_close (GTK_WINDOW (self));
}

static GtkWidget *
choice_new (const char *name, const char *const *labels, gboolean translates, guint selected)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  GtkWidget *choice = cst_choice_new ();
  g_auto (GStrv) shown = NULL;

  for (; *labels; labels++)
    g_strv_builder_add (builder, translates ? _ (*labels) : *labels);
  shown = g_strv_builder_end (builder);
  cst_choice_show (choice, (const char *const *) shown, selected);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return choice;
}

static GtkWidget *
add_line (GtkBox *box, GtkWidget *left, GtkWidget *right)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  gtk_box_append (GTK_BOX (line), left);
  gtk_box_append (GTK_BOX (line), right);
  gtk_box_append (box, line);
  return line;
}

static void
add_seat (CstScenarioDialog *self, int lord, const char *const *counties)
{
  GtkWidget *who = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  Seat *seat = &self->seats[lord];

  seat->home = choice_new (_ ("Start"), counties, FALSE, 0);
  seat->character = lord == 1 ? cst_line_new (_ ("The Player"), NULL)
                              : choice_new (_ ("Lord"), cst_character_labels, TRUE, 0);
  gtk_widget_set_hexpand (seat->character, TRUE);
  gtk_box_append (GTK_BOX (who), cst_dot_new (cst_live_colour (cst_scenario_colour_of (lord))));
  gtk_box_append (GTK_BOX (who), seat->character);
  seat->line = add_line (self->seat_box, who, seat->home);

  g_signal_connect_object (seat->home, "notify::selected", G_CALLBACK (on_seat_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (seat->character, "notify::selected", G_CALLBACK (on_seat_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
add_controls (CstScenarioDialog *self, const CstMap *map)
{
  guint n_counties = cst_county_set_count (cst_map_get_counties (map));
  g_auto (GStrv) counties = g_new0 (char *, n_counties + 1);

  for (guint id = 1; id <= n_counties; id++)
    counties[id - 1] = cst_map_dup_county_name (map, id);
  for (int lord = 1; lord <= CST_MAX_REALMS; lord++)
    add_seat (self, lord, (const char *const *) counties);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
    int *option = G_STRUCT_MEMBER_P (&self->options, choices[i].offset);
    GtkWidget *choice = choice_new (_ (choices[i].label), choices[i].choices, TRUE, *option);

    add_line (self->option_box, cst_line_new (_ (choices[i].label), NULL), choice);
    g_object_set_data (G_OBJECT (choice), "option", option);
    g_signal_connect_object (choice, "notify::selected", G_CALLBACK (on_option_changed), self,
                             G_CONNECT_SWAPPED);
  }

  self->is_showing = TRUE;
  gtk_adjustment_set_upper (self->n_lords, MIN (n_counties, CST_MAX_REALMS));
  gtk_adjustment_set_value (self->n_lords, self->options.n_lords);
  gtk_adjustment_configure (self->gold, self->options.gold, 0, CST_MAX_GOLD, 500, 0, 0);
  self->is_showing = FALSE;
}

void
cst_scenario_dialog_present (GtkWindow *parent, CstEditor *editor)
{
  g_autofree char *title = cst_document_dup_title (cst_editor_get_document (editor));
  CstScenarioOptions options = CST_SCENARIO_OPTIONS_DEFAULT;
  g_autoptr (GError) error = NULL;
  CstScenarioDialog *self;

  options.seed = g_random_int ();
  if (!cst_scenario_deal (cst_editor_get_record (editor), &options, &error)) {
    cst_tell (parent, _ ("This Map Cannot Be Played Yet"), error->message);
    return;
  }

  self = g_object_new (CST_TYPE_SCENARIO_DIALOG, "transient-for", parent, NULL);
  self->editor = g_object_ref (editor);
  self->map = g_object_ref (cst_editor_get_document (editor));
  self->options = options;
  add_controls (self, &cst_editor_get_record (editor)->map);
  cst_save_name_suggest (self->name, cst_editor_get_project (editor), title);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}

static void
cst_scenario_dialog_dispose (GObject *object)
{
  CstScenarioDialog *self = CST_SCENARIO_DIALOG (object);

  self->is_showing = TRUE;
  cst_widget_dispose_template (self);
  g_clear_pointer (&self->scenario, cst_record_unref);
  g_clear_object (&self->map);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (cst_scenario_dialog_parent_class)->dispose (object);
}

static void
cst_scenario_dialog_class_init (CstScenarioDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cst_scenario_dialog_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (CST_TYPE_SAVE_NAME);
  cst_widget_class_set_template (widget_class, CST_UI ("scenario-dialog"));
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, frame);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, caveat);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, name);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, n_lords);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, gold);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, seat_box);
  gtk_widget_class_bind_template_child (widget_class, CstScenarioDialog, option_box);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_accept);
}

static void
cst_scenario_dialog_init (CstScenarioDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->preview = cst_thumbnail_new (PREVIEW_SIZE);
  adw_bin_set_child (self->frame, self->preview);
  gtk_label_set_text (self->caveat, _ (cst_scenario_caveat));
}
