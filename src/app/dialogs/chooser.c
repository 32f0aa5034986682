/* This file asks for more than the API level that the rest is pinned to. */
#undef GDK_VERSION_MAX_ALLOWED

#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

typedef struct {
  GtkWidget *owner;
  CstChooseMode mode;
  CstPathFunc chosen;
} Request;

/* Consumes @request. @file is NULL when the user cancelled. */
static void
answer (Request *request, GFile *file)
{
  g_autoptr (GtkWidget) owner = request->owner;
  CstPathFunc chosen = request->chosen;

  g_free (request);
  if (!file || !cst_widget_is_in_open_window (owner))
    return;

  if (g_file_peek_path (file))
    chosen (owner, g_file_peek_path (file));
  else
    cst_tell (owner, _ ("Not a Local File"),
              _ ("Castellan works only with files on this computer."));
}

#if GTK_CHECK_VERSION(4, 10, 0)

static const struct {
  void (*start) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback, gpointer);
  GFile *(*finish) (GtkFileDialog *, GAsyncResult *, GError **);
} modes[] = {
  [CST_CHOOSE_FILE] = { gtk_file_dialog_open, gtk_file_dialog_open_finish },
  [CST_CHOOSE_FOLDER] = { gtk_file_dialog_select_folder, gtk_file_dialog_select_folder_finish },
  [CST_CHOOSE_NEW_FILE] = { gtk_file_dialog_save, gtk_file_dialog_save_finish },
};

static void
on_finished (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr (GFile) file = modes[request->mode].finish (GTK_FILE_DIALOG (dialog), result, NULL);

  answer (request, file);
}

static void
show_chooser (Request *request, const char *title, GListModel *filters, const char *name)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, NULL);

  if (g_list_model_get_n_items (filters) > 0)
    gtk_file_dialog_set_filters (dialog, filters);
  if (name)
    gtk_file_dialog_set_initial_name (dialog, name);
  modes[request->mode].start (dialog, GTK_WINDOW (gtk_widget_get_root (request->owner)), NULL,
                              on_finished, request);
}

#else

static void
on_response (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  g_signal_handlers_disconnect_by_data (chooser, request);
  answer (request, file);
  g_object_unref (chooser);
}

static void
show_chooser (Request *request, const char *title, GListModel *filters, const char *name)
{
  static const GtkFileChooserAction actions[] = {
    [CST_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [CST_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [CST_CHOOSE_NEW_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooserNative *native = gtk_file_chooser_native_new (
    title, GTK_WINDOW (gtk_widget_get_root (request->owner)), actions[request->mode], NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (native), filter);
  }
  if (name)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (native), name);

  g_signal_connect (native, "response", G_CALLBACK (on_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

#endif

static void
add_filters (GListStore *filters, const CstChoice *choice)
{
  g_autoptr (GtkFileFilter) some = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (some, choice->filter_name);
  for (guint i = 0; i < G_N_ELEMENTS (choice->suffixes) && choice->suffixes[i]; i++)
    gtk_file_filter_add_suffix (some, choice->suffixes[i]);
  g_list_store_append (filters, some);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);
}

char *
cst_make_file_name (const char *text, const char *suffix)
{
  char *name = g_strdelimit (g_strdup_printf ("%s.%s", text, suffix), "/\\:*?\"<>|~", '-');

  if (name[0] == '.')
    name[0] = '-';
  return name;
}

void
cst_choose_path (gpointer owner, const CstChoice *choice, CstPathFunc chosen)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autofree char *name = NULL;
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (owner), choice->mode, chosen };
  if (choice->filter_name)
    add_filters (filters, choice);
  if (choice->suggested_name)
    name = cst_make_file_name (choice->suggested_name, choice->suffixes[0]);
  show_chooser (request, choice->title, G_LIST_MODEL (filters), name);
}
