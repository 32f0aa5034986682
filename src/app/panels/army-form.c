#include "app/panels/army-form.h"

#include "app/widgets/property-form.h"
#include "app/widgets/widgets.h"
#include "siege/briefing/properties.h"

struct _CstArmyForm {
  GtkBox parent_instance;

  CstPropertyForm *forms[CST_N_PARTIES];
  GtkGrid *handicaps;
};

G_DEFINE_FINAL_TYPE (CstArmyForm, cst_army_form, GTK_TYPE_BOX)

static const char *const parties[CST_N_PARTIES] = { "attacker", "defender" };

static const struct {
  const char *name, *label;
} columns[] = { { "cost", N_ ("Cost") }, { "figures", N_ ("Figures") } };

static gboolean
find_total (CstPropertyRef *ref, const CstRecord *record, guint handicap, CstParty party,
            guint column)
{
  g_autofree char *name =
    g_strdup_printf ("handicap.%u.%s-%s", handicap + 1, parties[party], columns[column].name);

  return cst_property_find (ref, record, name, NULL);
}

static void
add_cell (CstArmyForm *self, const char *text, const char *style, guint column, guint row)
{
  GtkWidget *label = cst_line_new (text, style);

  gtk_label_set_xalign (GTK_LABEL (label), column > 0 ? 1 : 0);
  gtk_widget_set_hexpand (label, column == 0);
  gtk_grid_attach (self->handicaps, label, (int) column, (int) row, 1, 1);
}

static void
add_handicap (CstArmyForm *self, const CstRecord *record, guint handicap)
{
  add_cell (self, cst_handicap_get_label (handicap), "dim-label", 0, handicap + 1);
  for (guint column = 0; column < G_N_ELEMENTS (columns); column++) {
    CstPropertyRef attacker, defender;
    g_autofree char *text = NULL;

    if (!find_total (&attacker, record, handicap, CST_PARTY_ATTACKER, column) ||
        !find_total (&defender, record, handicap, CST_PARTY_DEFENDER, column))
      return;

    text = g_strdup_printf ("%d : %d", (int) cst_property_get (record, attacker),
                            (int) cst_property_get (record, defender));
    add_cell (self, text, "numeric", column + 1, handicap + 1);
  }
}

void
cst_army_form_show (CstArmyForm *self, CstDocument *document)
{
  const CstRecord *record;
  CstPropertyRef total;
  gboolean has_armies;

  g_return_if_fail (CST_IS_ARMY_FORM (self));
  g_return_if_fail (CST_IS_DOCUMENT (document));

  record = cst_document_get_record (document);
  has_armies = find_total (&total, record, 0, CST_PARTY_ATTACKER, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), has_armies);
  if (!has_armies)
    return;

  for (CstParty party = 0; party < CST_N_PARTIES; party++)
    cst_property_form_show (self->forms[party], document, parties[party]);

  cst_container_clear (self->handicaps);
  add_cell (self, _ ("Handicap"), "caption-heading", 0, 0);
  for (guint column = 0; column < G_N_ELEMENTS (columns); column++)
    add_cell (self, _ (columns[column].label), "caption-heading", column + 1, 0);
  for (guint handicap = 0; handicap < CST_N_HANDICAPS; handicap++)
    add_handicap (self, record, handicap);
}

static void
cst_army_form_class_init (CstArmyFormClass *klass)
{
}

static void
cst_army_form_init (CstArmyForm *self)
{
  GtkWidget *stack = g_object_new (GTK_TYPE_STACK, "vhomogeneous", FALSE, NULL);

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    self->forms[party] = g_object_new (CST_TYPE_PROPERTY_FORM, NULL);
    cst_property_form_set_filter (self->forms[party], cst_briefing_count_matters);
    gtk_stack_add_titled (GTK_STACK (stack), GTK_WIDGET (self->forms[party]), parties[party],
                          cst_party_get_label (party));
  }
  self->handicaps = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 3, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL));
  gtk_box_append (GTK_BOX (self), stack);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->handicaps));
  gtk_box_append (GTK_BOX (self),
                  cst_text_new (_ ("Attacker : defender. The game has room for 80 figures in all. "
                                   "These sums follow from its code, and are untried in play."),
                                "hint"));
}
