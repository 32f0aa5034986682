#include "app/mods/mods-page.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/mods/mod-jobs.h"
#include "app/mods/words.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "project/document-private.h"

#define PICTURE_SIZE ((CstSize){ 168, 105 })
#define MOD "castellan-mod"
#define MOD_ID "castellan-mod-id"
#define DOCUMENT "castellan-document"

struct _CstModsPage {
  CstPanel parent_instance;

  GPtrArray *installed;
  GSignalGroup *project_signals;

  GtkWidget *back;
  GtkStack *views;
  AdwStatusPage *trouble;
  GtkBox *cards;
};

G_DEFINE_FINAL_TYPE (CstModsPage, cst_mods_page, CST_TYPE_PANEL)

static void
on_part_clicked (GtkWidget *button, CstModsPage *self)
{
  cst_editor_set_document (cst_panel_get_editor (self),
                           g_object_get_data (G_OBJECT (button), DOCUMENT));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-mods", NULL);
}

static GtkWidget *
caption_new (const char *text, const char *style)
{
  GtkWidget *label = cst_text_new (text, "caption");

  gtk_widget_add_css_class (label, style);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
  gtk_widget_set_visible (label, *text != '\0');
  return label;
}

static GtkWidget *
part_new (CstModsPage *self, const CstInstalledPart *part)
{
  CstLook look = cst_editor_get_plain_look (cst_panel_get_editor (self));
  CstPlace place = cst_document_get_place (part->document);
  g_autofree char *where =
    cst_mod_dup_where (place.role, place.id, cst_document_get_file_name (part->document));
  g_autofree char *state = cst_installed_part_describe (part);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *picture = cst_thumbnail_new (PICTURE_SIZE);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  cst_thumbnail_show (picture, part->record, &look);
  gtk_widget_set_opacity (picture, part->state == CST_PART_COVERED ? 0.45 : 1);
  gtk_widget_set_margin_bottom (picture, 4);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), caption_new (part->title, "caption-heading"));
  gtk_box_append (GTK_BOX (box), caption_new (where, "dim-label"));
  gtk_box_append (GTK_BOX (box),
                  caption_new (state, part->state == CST_PART_COVERED ? "warning" : "accent"));

  g_object_set_data_full (G_OBJECT (button), DOCUMENT, g_object_ref (part->document),
                          g_object_unref);
  g_signal_connect (button, "clicked", G_CALLBACK (on_part_clicked), self);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void
on_play (GtkWidget *button, CstModsPage *self)
{
  cst_editor_set_document (
    cst_panel_get_editor (self),
    cst_installed_mod_get_entrance (g_object_get_data (G_OBJECT (button), MOD)));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", NULL);
}

/* The list may have been made anew while the question was open. */
static void
on_remove_confirmed (gpointer page, GtkWidget *dialog)
{
  CstModsPage *self = page;
  const char *id = g_object_get_data (G_OBJECT (dialog), MOD_ID);
  const CstInstalledMod *mod =
    self->installed ? cst_mods_find_named (self->installed, id, NULL) : NULL;

  if (mod)
    cst_mod_job_remove (self, cst_panel_get_editor (self), mod, NULL);
}

static void
on_remove (GtkWidget *button, CstModsPage *self)
{
  const CstInstalledMod *mod = g_object_get_data (G_OBJECT (button), MOD);
  g_autofree char *body =
    g_strdup_printf (_ ("What “%s” replaced is put back. Whatever you have edited or played since "
                        "stays."),
                     mod->name);
  GtkWidget *dialog = cst_ask (self, _ ("Remove This Mod?"), body, _ ("_Cancel"));

  g_object_set_data_full (G_OBJECT (dialog), MOD_ID, g_strdup (mod->id), g_free);
  cst_ask_add_answer (dialog, "remove", _ ("_Remove"), CST_ANSWER_DESTRUCTIVE, on_remove_confirmed);
}

static void
connect_button (CstModsPage *self, GObject *button, const CstInstalledMod *mod, GCallback clicked)
{
  g_object_set_data (button, MOD, (gpointer) mod);
  g_signal_connect (button, "clicked", clicked, self);
}

static void
add_card (CstModsPage *self, const CstInstalledMod *mod)
{
  g_autoptr (GtkBuilder) card = gtk_builder_new_from_resource (CST_UI ("mod-card"));
  g_autofree char *byline = cst_mod_dup_byline (mod->author, mod->version);

  cst_label_show (GTK_LABEL (gtk_builder_get_object (card, "name")), mod->name);
  cst_label_show (GTK_LABEL (gtk_builder_get_object (card, "byline")),
                  mod->has_manifest ? byline
                                    : _ ("Installed by an earlier Castellan, which kept no name or "
                                         "version"));
  cst_label_show (GTK_LABEL (gtk_builder_get_object (card, "description")), mod->description);
  connect_button (self, gtk_builder_get_object (card, "play"), mod, G_CALLBACK (on_play));
  connect_button (self, gtk_builder_get_object (card, "remove"), mod, G_CALLBACK (on_remove));
  for (guint i = 0; i < mod->parts->len; i++)
    gtk_flow_box_append (GTK_FLOW_BOX (gtk_builder_get_object (card, "parts")),
                         part_new (self, mod->parts->pdata[i]));

  gtk_box_prepend (self->cards, GTK_WIDGET (gtk_builder_get_object (card, "card")));
}

static void
cst_mods_page_refresh (CstPanel *panel, CstEditor *editor)
{
  CstModsPage *self = CST_MODS_PAGE (panel);
  g_autoptr (GError) error = NULL;
  g_autofree char *cause = NULL;

  g_signal_group_set_target (self->project_signals, cst_editor_get_project (editor));
  /* Escape works only while the focus is on the page. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->views)))
    gtk_widget_grab_focus (self->back);
  cst_container_clear (self->cards);
  g_clear_pointer (&self->installed, g_ptr_array_unref);
  self->installed = cst_mods_list (cst_editor_get_project (editor), &error);

  if (!self->installed) {
    cause = g_markup_escape_text (error->message, -1);
    adw_status_page_set_description (self->trouble, cause);
    gtk_stack_set_visible_child_name (self->views, "trouble");
    return;
  }

  for (guint i = 0; i < self->installed->len; i++)
    add_card (self, self->installed->pdata[i]);
  gtk_stack_set_visible_child_name (self->views, self->installed->len > 0 ? "list" : "empty");
}

static gboolean
cst_mods_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CST_MODS_PAGE (widget)->back);
}

static void
cst_mods_page_dispose (GObject *object)
{
  CstModsPage *self = CST_MODS_PAGE (object);

  g_clear_object (&self->project_signals);
  cst_widget_dispose_template (object);
  g_clear_pointer (&self->installed, g_ptr_array_unref);

  G_OBJECT_CLASS (cst_mods_page_parent_class)->dispose (object);
}

static void
cst_mods_page_class_init (CstModsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cst_mods_page_dispose;
  widget_class->grab_focus = cst_mods_page_grab_focus;
  CST_PANEL_CLASS (klass)->outdated_by = "notify::project art-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_mods_page_refresh;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.leave-mods", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.leave-mods",
                                       NULL);
  cst_widget_class_set_template (widget_class, CST_UI ("mods-page"));
  gtk_widget_class_bind_template_child (widget_class, CstModsPage, back);
  gtk_widget_class_bind_template_child (widget_class, CstModsPage, views);
  gtk_widget_class_bind_template_child (widget_class, CstModsPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, CstModsPage, cards);
}

static void
cst_mods_page_init (CstModsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cst_widget_name_by_tooltips (GTK_WIDGET (self));

  self->project_signals = g_signal_group_new (CST_TYPE_PROJECT);
  g_signal_group_connect_swapped (self->project_signals, "changed",
                                  G_CALLBACK (cst_panel_queue_refresh), self);
  g_signal_group_connect_swapped (self->project_signals, "documents-changed",
                                  G_CALLBACK (cst_panel_queue_refresh), self);
}
