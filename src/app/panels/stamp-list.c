#include "app/panels/stamp-list.h"

#include <glib/gi18n.h>

#include "app/widgets/thumbnail.h"
#include "app/widgets/widgets.h"
#include "exchange/stamp.h"

#define PICTURE_SIZE ((CstSize){ 56, 36 })

struct _CstStampList {
  CstPanel parent_instance;

  GtkWidget *box;
  GFileMonitor *monitor;
};

G_DEFINE_FINAL_TYPE (CstStampList, cst_stamp_list, CST_TYPE_PANEL)

static GtkWidget *
picture_new (CstEditor *editor, const CstClip *clip)
{
  const CstDomain *domain = cst_editor_get_domain (editor);
  g_autoptr (CstRecord) alone = cst_record_new (cst_editor_get_record (editor)->id);
  CstLook look = cst_editor_get_plain_look (editor);
  GtkWidget *picture = cst_thumbnail_new (PICTURE_SIZE);

  domain->clear (alone);
  domain->paste (alone, clip, (CstPoint){ 0 }, CST_PASTE_DEFAULT, NULL);
  cst_thumbnail_show_detail (picture, alone, cst_mask_bounds (&clip->mask), &look);
  return picture;
}

static GtkWidget *
row_new (CstEditor *editor, const CstStamp *stamp)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *use = g_object_new (GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, "has-frame",
                                 FALSE, "action-target", g_variant_new_string (stamp->id),
                                 "action-name", "win.stamp", NULL);
  GtkWidget *delete =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign",
                  GTK_ALIGN_CENTER, "action-target", g_variant_new_string (stamp->id),
                  "action-name", "win.delete-stamp", NULL);

  gtk_box_append (GTK_BOX (content), picture_new (editor, stamp->clip));
  gtk_box_append (GTK_BOX (content), cst_line_new (stamp->name, NULL));
  cst_widget_describe (use, stamp->name);
  cst_widget_describe (delete, _ ("Delete Stamp"));
  gtk_box_append (GTK_BOX (row), use);
  gtk_box_append (GTK_BOX (row), delete);
  return row;
}

static void
cst_stamp_list_refresh (CstPanel *panel, CstEditor *editor)
{
  CstStampList *self = CST_STAMP_LIST (panel);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) stamps = cst_stamps_list (warnings);
  CstKind family = cst_kinds[cst_editor_get_record (editor)->id.kind]->family;

  cst_container_clear (self->box);
  gtk_widget_set_visible (self->box, cst_editor_get_domain (editor)->paste != NULL);
  if (!gtk_widget_get_visible (self->box))
    return;

  gtk_box_append (GTK_BOX (self->box), cst_line_new (_ ("Stamps"), "group-title"));
  for (guint i = 0; i < stamps->len; i++) {
    const CstStamp *stamp = g_ptr_array_index (stamps, i);

    if (cst_kinds[stamp->clip->record->id.kind]->family == family)
      gtk_box_append (GTK_BOX (self->box), row_new (editor, stamp));
  }

  if (gtk_widget_get_first_child (self->box) == gtk_widget_get_last_child (self->box))
    gtk_box_append (
      GTK_BOX (self->box),
      cst_text_new (_ ("Select something and keep it as a stamp to use it again."), "hint"));
  for (guint i = 0; i < warnings->len; i++)
    gtk_box_append (GTK_BOX (self->box), cst_text_new (g_ptr_array_index (warnings, i), "hint"));
}

static void
cst_stamp_list_finalize (GObject *object)
{
  g_clear_object (&CST_STAMP_LIST (object)->monitor);

  G_OBJECT_CLASS (cst_stamp_list_parent_class)->finalize (object);
}

static void
cst_stamp_list_class_init (CstStampListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_stamp_list_finalize;
  CST_PANEL_CLASS (klass)->outdated_by = "notify::document art-changed";
  CST_PANEL_CLASS (klass)->refresh = cst_stamp_list_refresh;
}

static void
cst_stamp_list_init (CstStampList *self)
{
  g_autofree char *path = cst_stamps_dup_folder ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  adw_bin_set_child (ADW_BIN (self), self->box);

  /* Watching a folder that is not there would mean polling for it. */
  g_mkdir_with_parents (path, 0700);
  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (cst_panel_queue_refresh), self,
                             G_CONNECT_SWAPPED);
}
