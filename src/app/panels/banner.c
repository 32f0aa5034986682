#include "app/panels/banner.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"
#include "store/lookup.h"

struct _CstBanner {
  CstPanel parent_instance;

  GtkWidget *lines;
  GtkWidget *line; /* the last one added */
};

G_DEFINE_FINAL_TYPE (CstBanner, cst_banner, CST_TYPE_PANEL)

static void
add_line (CstBanner *self, const char *text)
{
  GtkWidget *label = cst_text_new (text, NULL);

  self->line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class (self->line, "banner");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (self->line), label);
  gtk_box_append (GTK_BOX (self->lines), self->line);
}

static void
add_button (CstBanner *self, const char *label, const char *action)
{
  gtk_box_append (GTK_BOX (self->line),
                  g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "valign",
                                GTK_ALIGN_CENTER, NULL));
}

static void
add_design_chooser (CstBanner *self, CstProject *project, CstDocument *design)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autofree char *current = cst_document_dup_title (design);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", current, "menu-model", menu,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = g_ptr_array_index (documents, i);

    if (cst_document_get_id (document).kind == cst_document_get_kind (design)->family) {
      g_autofree char *title = cst_document_dup_title (document);

      cst_menu_add (
        menu, title, "win.design",
        g_variant_new_take_string (cst_record_id_to_string (cst_document_get_id (document))));
    }
  }
  gtk_widget_set_tooltip_text (button, _ ("The design that the damage is drawn over"));
  gtk_box_append (GTK_BOX (self->line), button);
}

static void
explain_siege (CstBanner *self, CstEditor *editor)
{
  CstDocument *document = cst_editor_get_document (editor);
  CstDocument *design = cst_document_get_design (document);
  gboolean unused = cst_record_is_unused (cst_document_get_record (document));

  if (!cst_document_is_in_save (document) &&
      !g_settings_get_boolean (cst_editor_get_settings (editor), "told-about-damage")) {
    add_line (self, _ ("The game replaces castles.dat when it starts or loads a game. Damage lasts "
                       "when you edit it in a saved game."));
    add_button (self, _ ("Got It"), "win.told-about-damage");
  }

  if (design) {
    add_line (self, unused ? _ ("No damage recorded") : _ ("Damage from a siege"));
    add_design_chooser (self, cst_editor_get_project (editor), design);
  } else {
    add_line (self, unused ? _ ("No damage recorded") : _ ("Drawn without its design"));
    add_button (self, _ ("Choose Game Folder…"), "win.open-folder");
    if (!unused)
      add_button (self, _ ("Export as Design…"), "win.export-design");
  }
}

static void
cst_banner_refresh (CstPanel *panel, CstEditor *editor)
{
  CstBanner *self = CST_BANNER (panel);
  const CstRecord *record = cst_editor_get_record (editor);
  const CstKindInfo *kind = cst_kinds[record->id.kind];
  g_autofree char *text = kind->domain->explain ? kind->domain->explain (record) : NULL;
  g_autofree char *network =
    cst_network_save_describe (cst_document_get_file_name (cst_editor_get_document (editor)));

  cst_container_clear (self->lines);
  if (network)
    add_line (self, network);
  if (cst_record_is_free_slot (record)) {
    add_line (self, _ ("This slot is empty. It becomes sea when you first paint on it."));
    add_button (self, _ ("Generate…"), "win.generate");
  } else if (kind->lies_over_design) {
    explain_siege (self, editor);
  } else if (text) {
    add_line (self, text);
    if (kind->as_design && !cst_record_is_unused (record))
      add_button (self, _ ("Copy Its Castle…"), "win.duplicate");
  }
}

static void
cst_banner_attach (CstPanel *panel, CstEditor *editor)
{
  g_signal_connect_object (cst_editor_get_settings (editor), "changed::told-about-damage",
                           G_CALLBACK (cst_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

static void
cst_banner_class_init (CstBannerClass *klass)
{
  CST_PANEL_CLASS (klass)->outdated_by = "record-changed";
  CST_PANEL_CLASS (klass)->attach = cst_banner_attach;
  CST_PANEL_CLASS (klass)->refresh = cst_banner_refresh;
}

static void
cst_banner_init (CstBanner *self)
{
  self->lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  adw_bin_set_child (ADW_BIN (self), self->lines);
}
