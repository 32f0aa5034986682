/* Finding things: the search for commands, brushes, maps and castles, and the manual. */
#include "config.h"

#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/command-search.h"
#include "app/dialogs/dialogs.h"
#include "app/window/shortcuts.h"
#include "store/system.h"

static char *
dup_label (GMenuModel *menu, int item)
{
  g_autofree char *label = NULL;
  char *plain = NULL;

  if (g_menu_model_get_item_attribute (menu, item, G_MENU_ATTRIBUTE_LABEL, "s", &label)) {
    g_autofree char *escaped = g_markup_escape_text (label, -1);

    pango_parse_markup (escaped, -1, '_', NULL, &plain, NULL, NULL);
  }
  return plain;
}

static void
add_menu (CstCommandSearch *search, GMenuModel *menu, const char *group)
{
  for (int i = 0; menu && i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
    g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
    g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *label = dup_label (menu, i);
    g_autofree char *action = NULL;

    add_menu (search, section, group);
    add_menu (search, submenu, label);
    if (label && g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
      cst_command_search_add (search, label, group, action, target);
  }
}

/* So that a command needs no more than its place in a menu to be found. */
static void
add_menus_under (CstCommandSearch *search, GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget)) {
    GtkMenuButton *button = GTK_MENU_BUTTON (widget);

    add_menu (search, gtk_menu_button_get_menu_model (button),
              gtk_menu_button_get_primary (button) ? NULL : gtk_widget_get_tooltip_text (widget));
    return;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      add_menus_under (search, child);
}

static void
add_brushes (CstCommandSearch *search, const CstRecord *record)
{
  for (const CstBrush *brush = cst_domain_of (record->id.kind)->brushes; brush && brush->name;
       brush++) {
    for (CstPaint paint = { brush }; brush->group && paint.value <= CST_MAX_BRUSH_VALUE;
         paint.value++) {
      g_autofree char *name = NULL;

      if (brush->values ? (brush->values >> paint.value & 1) == 0 : paint.value > 0)
        continue;
      name = cst_paint_dup_label (&paint, record);
      cst_command_search_add (search, name, _ ("Brush"), "win.brush",
                              g_variant_new_take_string (cst_paint_to_string (&paint)));
    }
  }
}

/* A save is found by its file's name, so that none has to be read. */
static void
add_documents (CstCommandSearch *search, const GPtrArray *documents)
{
  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = documents->pdata[i];
    const CstKindInfo *kind = cst_document_get_kind (document);
    const char *file = cst_document_get_file_name (document);
    gboolean in_save = cst_document_is_in_save (document);
    g_autofree char *title = NULL;

    if (in_save ? i > 0 && g_str_equal (file, cst_document_get_file_name (documents->pdata[i - 1]))
                : cst_record_is_free_slot (cst_document_get_record (document)))
      continue;
    title = in_save ? g_strdup (file) : cst_document_dup_title (document);
    cst_command_search_add (search, title, in_save ? _ ("Saved Games") : _ (kind->heading),
                            "win.show-document", g_variant_new_uint32 (i));
  }
}

static void
search (CstWindow *self, GVariant *parameter)
{
  CstCommandSearch *dialog = cst_command_search_present (GTK_WINDOW (self));

  add_menus_under (dialog, GTK_WIDGET (self));
  cst_shortcuts_offer (dialog);
  if (cst_window_is_open (self)) {
    add_brushes (dialog, cst_editor_get_record (self->editor));
    add_documents (dialog, cst_project_get_documents (cst_editor_get_project (self->editor)));
  }
}

static void
show_document (CstWindow *self, GVariant *position)
{
  const GPtrArray *documents = cst_project_get_documents (cst_editor_get_project (self->editor));

  if (g_variant_get_uint32 (position) < documents->len)
    cst_editor_set_document (self->editor, documents->pdata[g_variant_get_uint32 (position)]);
}

/* CASTELLAN_MANUAL names that of a build which is not installed. */
static void
help (CstWindow *self, GVariant *parameter)
{
  g_autofree char *installed = cst_system_locate (MANUAL_PATH);
  const char *path = g_getenv ("CASTELLAN_MANUAL") ? g_getenv ("CASTELLAN_MANUAL") : installed;
  g_autoptr (GFile) manual = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (manual);
  g_autofree char *complaint =
    g_strdup_printf (_ ("There is no file “%s”."), g_file_peek_path (manual));

  if (g_file_query_exists (manual, NULL))
    gtk_show_uri (GTK_WINDOW (self), uri, GDK_CURRENT_TIME);
  else
    cst_tell (self, _ ("The Manual Is Not Installed"), complaint);
}

const CstCommand cst_search_commands[] = {
  { "search", search },
  { "show-document", show_document, "u", cst_window_is_open },
  { "help", help },
  { NULL },
};
