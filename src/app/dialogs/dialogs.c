#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

#define OWNER "castellan-owner"
#define DECLINE "decline"

static GtkWindow *
window_of (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
on_chooser_response (GtkFileChooser *chooser, int response, CstPathFunc chosen)
{
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  gpointer owner = g_object_get_data (G_OBJECT (chooser), OWNER);

  if (file && g_file_peek_path (file))
    chosen (owner, g_file_peek_path (file));
  else if (file)
    cst_tell (owner, _ ("Not a Local File"),
              _ ("Castellan works only with files on this computer."));
  g_object_unref (chooser);
}

static void
add_filters (GtkFileChooser *chooser, const CstChoice *choice)
{
  g_autoptr (GtkFileFilter) some = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (some, choice->filter_name);
  for (guint i = 0; i < G_N_ELEMENTS (choice->suffixes) && choice->suffixes[i]; i++)
    gtk_file_filter_add_suffix (some, choice->suffixes[i]);
  gtk_file_chooser_add_filter (chooser, some);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

void
cst_choose_path (gpointer owner, const CstChoice *choice, CstPathFunc chosen)
{
  static const GtkFileChooserAction actions[] = {
    [CST_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [CST_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [CST_CHOOSE_NEW_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  GtkFileChooserNative *native = gtk_file_chooser_native_new (choice->title, window_of (owner),
                                                              actions[choice->mode], NULL, NULL);

  if (choice->filter_name)
    add_filters (GTK_FILE_CHOOSER (native), choice);
  if (choice->suggested_name) {
    g_autofree char *name = g_strdup_printf ("%s.%s", choice->suggested_name, choice->suffixes[0]);

    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (native),
                                       g_strdelimit (name, "/\\:*?\"<>|~", '-'));
  }

  g_object_set_data_full (G_OBJECT (native), OWNER, g_object_ref (owner), g_object_unref);
  g_signal_connect (native, "response", G_CALLBACK (on_chooser_response), (gpointer) chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

static gboolean
present (gpointer dialog)
{
  if (gtk_window_get_transient_for (dialog))
    gtk_window_present (dialog);
  return G_SOURCE_REMOVE;
}

GtkWindow *
cst_ask (gpointer owner, const char *heading, const char *body, const char *decline)
{
  AdwMessageDialog *dialog =
    ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (owner), heading, body));

  adw_message_dialog_add_response (dialog, DECLINE, decline);
  adw_message_dialog_set_close_response (dialog, DECLINE);
  adw_message_dialog_set_default_response (dialog, DECLINE);
  g_object_set_data (G_OBJECT (dialog), OWNER, owner);

  /* Once the caller has added its answers, which decide the size and the focus. */
  g_idle_add_full (G_PRIORITY_DEFAULT, present, g_object_ref (dialog), g_object_unref);
  return GTK_WINDOW (dialog);
}

static void
on_answer (GtkWindow *dialog, const char *response, CstAnswerFunc answered)
{
  /* The answer may close the parent, which GTK 4.8 would then touch after it is freed. */
  gtk_window_set_transient_for (dialog, NULL);
  answered (g_object_get_data (G_OBJECT (dialog), OWNER), dialog);
}

void
cst_ask_add_answer (GtkWindow *dialog, const char *label, CstAnswerStyle style,
                    CstAnswerFunc answered)
{
  static const AdwResponseAppearance appearances[] = {
    [CST_ANSWER_PLAIN] = ADW_RESPONSE_DEFAULT,
    [CST_ANSWER_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
    [CST_ANSWER_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
  };
  AdwMessageDialog *message = ADW_MESSAGE_DIALOG (dialog);
  g_autofree char *signal = g_strconcat ("response::", label, NULL);

  adw_message_dialog_add_response (message, label, label);
  adw_message_dialog_set_response_appearance (message, label, appearances[style]);
  if (style == CST_ANSWER_SUGGESTED)
    adw_message_dialog_set_default_response (message, label);
  g_signal_connect (dialog, signal, G_CALLBACK (on_answer), (gpointer) answered);
}

void
cst_ask_set_extra (GtkWindow *dialog, GtkWidget *extra)
{
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), extra);
}

GtkWidget *
cst_ask_get_extra (GtkWindow *dialog)
{
  return adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (dialog));
}

void
cst_tell (gpointer owner, const char *heading, const char *body)
{
  cst_ask (owner, heading, body, _ ("_Close"));
}
