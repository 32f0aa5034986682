#include "app/panels/county-form.h"

#include <glib/gi18n.h>

#include "app/widgets/name-entry.h"
#include "app/widgets/widgets.h"

struct _CstCountyForm {
  CstPanel parent_instance;

  CstNameEntry *name;
  GtkBox *starts;
  GtkBox *routes;
  GtkGrid *facts;
  GMenu *merge_menu;
  GMenu *renumber_menu;
};

G_DEFINE_FINAL_TYPE (CstCountyForm, cst_county_form, CST_TYPE_PANEL)

/* Presses button N of @box, counted from 1, when bit N of @bits is set. */
static void
show_bits (GtkBox *box, guint bits)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (box)); button;
       button = gtk_widget_get_next_sibling (button)) {
    bits >>= 1;
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), bits & 1);
  }
}

static void
append_item (GString *list, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
}

static void
show_facts (CstCountyForm *self, const CstMap *map, const CstCounty *county)
{
  g_autoptr (GString) industries = g_string_new (NULL);
  g_autoptr (GString) neighbours = g_string_new (NULL);
  g_autoptr (GArray) facts = cst_facts_new ();

  for (CstThing thing = CST_THING_QUARRY; thing <= CST_THING_IRON; thing++)
    if (county->count[thing] > 0)
      append_item (industries, _ (cst_thing_info (thing)->label));

  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    g_autofree char *name = cst_map_dup_county_name (map, id);

    if (county->neighbours & 1u << id)
      append_item (neighbours, name);
  }

  cst_facts_add (facts, _ ("Industries"), "%s",
                 industries->len > 0 ? industries->str : C_ ("industries", "None"));
  cst_facts_add (facts, _ ("Neighbours"), "%s",
                 neighbours->len > 0 ? neighbours->str : C_ ("neighbours", "None"));
  cst_grid_show_facts (self->facts, facts);
}

static void
list_targets (CstCountyForm *self, const CstMap *map, const CstCounty *counties, guint8 current)
{
  guint8 n_counties = 0;

  g_menu_remove_all (self->merge_menu);
  g_menu_remove_all (self->renumber_menu);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++) {
    g_autofree char *name = cst_map_dup_county_name (map, id);
    g_autofree char *number = g_strdup_printf ("%u", n_counties + 1);

    if (counties[id].size == 0)
      continue;

    if (++n_counties != current)
      cst_menu_add (self->renumber_menu, number, "win.renumber-county",
                    g_variant_new_byte (n_counties));
    /* A county without neighbours is a stray piece, which may join any other. */
    if (id != current && (counties[current].neighbours & 1u << id || !counties[current].neighbours))
      cst_menu_add (self->merge_menu, name, "win.merge-county", g_variant_new_byte (id));
  }
}

static void
cst_county_form_refresh (CstPanel *panel, CstEditor *editor)
{
  CstCountyForm *self = CST_COUNTY_FORM (panel);
  const CstMap *map = &cst_editor_get_record (editor)->map;
  guint8 id = cst_editor_get_county (editor);
  CstCounty counties[CST_MAX_COUNTIES + 1];
  g_autofree char *property = NULL;

  if (!cst_editor_shows_map (editor) || id == 0 || id > CST_MAX_COUNTIES)
    return;

  cst_map_list_counties (map, counties);
  property = g_strdup_printf ("county.%u.name", id);
  cst_name_entry_edit (self->name, cst_editor_get_document (editor), property);
  show_bits (self->starts, counties[id].start <= CST_MAX_STARTS ? 1u << counties[id].start : 0);
  show_bits (self->routes, counties[id].routes);
  show_facts (self, map, &counties[id]);
  list_targets (self, map, counties, id);
}

/* The buttons are set afresh after each click, so that a refused one comes up again. */
static void
add_buttons (CstCountyForm *self, GtkBox *box, guint8 count, const char *action)
{
  for (guint8 number = 1; number <= count; number++) {
    g_autofree char *label = g_strdup_printf ("%u", number);
    g_autofree char *name =
      g_strdup_printf (box == self->starts ? _ ("Start %u") : _ ("Merchant route %u"), number);
    GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "hexpand", TRUE, "action-target",
                    g_variant_new_byte (number), "action-name", action, NULL);

    cst_widget_describe (button, name);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (cst_panel_queue_refresh), self);
    gtk_box_append (box, button);
  }
}

static void
cst_county_form_class_init (CstCountyFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CST_PANEL_CLASS (klass)->outdated_by = "record-changed notify::county";
  CST_PANEL_CLASS (klass)->refresh = cst_county_form_refresh;

  g_type_ensure (CST_TYPE_NAME_ENTRY);
  cst_widget_class_set_template (widget_class, CST_UI ("county-form"));
  gtk_widget_class_bind_template_child (widget_class, CstCountyForm, name);
  gtk_widget_class_bind_template_child (widget_class, CstCountyForm, starts);
  gtk_widget_class_bind_template_child (widget_class, CstCountyForm, routes);
  gtk_widget_class_bind_template_child (widget_class, CstCountyForm, facts);
  gtk_widget_class_bind_template_child (widget_class, CstCountyForm, merge_menu);
  gtk_widget_class_bind_template_child (widget_class, CstCountyForm, renumber_menu);
}

static void
cst_county_form_init (CstCountyForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));
  add_buttons (self, self->starts, CST_MAX_STARTS, "win.toggle-start");
  add_buttons (self, self->routes, CST_MAX_ROUTES, "win.toggle-route");
}

void
cst_county_form_focus_name (CstCountyForm *self)
{
  cst_panel_refresh (CST_PANEL (self));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
}
