/* This file asks for more than the API level that the rest is pinned to. */
#undef ADW_VERSION_MAX_ALLOWED

#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "app/widgets/closing.h"
#include "app/widgets/widgets.h"

#define OWNER "castellan-owner"
#define DECLINE "decline"

/* The two kinds of question have the same calls under different names. */
#define HAS_ALERTS ADW_CHECK_VERSION (1, 5, 0)
#if HAS_ALERTS
#define QUESTION(call, dialog, ...)                                                                \
  adw_alert_dialog_##call (ADW_ALERT_DIALOG (dialog), ##__VA_ARGS__)
#else
#define QUESTION(call, dialog, ...)                                                                \
  adw_message_dialog_##call (ADW_MESSAGE_DIALOG (dialog), ##__VA_ARGS__)
#endif

static gboolean
present (gpointer dialog)
{
  GtkWidget *owner = g_weak_ref_get (g_object_get_data (dialog, OWNER));

  if (owner && cst_widget_is_in_open_window (owner)) {
#if HAS_ALERTS
    adw_dialog_present (dialog, owner);
#else
    gtk_window_present (dialog);
#endif
  } else {
    cst_ask_withdraw (dialog);
  }
  g_clear_object (&owner);
  return G_SOURCE_REMOVE;
}

static void
free_weak_ref (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

GtkWidget *
cst_ask (gpointer owner, const char *heading, const char *body, const char *decline)
{
#if HAS_ALERTS
  GtkWidget *dialog = GTK_WIDGET (adw_alert_dialog_new (heading, body));
#else
  GtkWidget *dialog =
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (owner)), heading, body);
#endif
  GWeakRef *ref = g_new (GWeakRef, 1);

  QUESTION (add_response, dialog, DECLINE, decline);
  QUESTION (set_close_response, dialog, DECLINE);
  QUESTION (set_default_response, dialog, DECLINE);
#if !HAS_ALERTS
  g_signal_connect (dialog, "unrealize", G_CALLBACK (cst_prepare_for_closing), NULL);
#endif
  g_weak_ref_init (ref, owner);
  g_object_set_data_full (G_OBJECT (dialog), OWNER, ref, free_weak_ref);

  /* Once the caller has added its answers, which decide the size and the focus. */
  g_idle_add_full (G_PRIORITY_HIGH, present, g_object_ref_sink (dialog), g_object_unref);
  return dialog;
}

static void
on_answer (GtkWidget *dialog, const char *response, CstAnswerFunc answered)
{
  GWeakRef *ref = g_object_get_data (G_OBJECT (dialog), OWNER);
  g_autoptr (GtkWidget) owner = g_weak_ref_get (ref);

  /* A double click is one answer. */
  g_weak_ref_set (ref, NULL);
#if !HAS_ALERTS
  /* The answer may close the parent, which GTK 4.8 would then touch after it is freed. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
#endif
  if (owner && cst_widget_is_in_open_window (owner))
    answered (owner, dialog);
}

void
cst_ask_add_answer (GtkWidget *dialog, const char *id, const char *label, CstAnswerStyle style,
                    CstAnswerFunc answered)
{
  static const AdwResponseAppearance appearances[] = {
    [CST_ANSWER_PLAIN] = ADW_RESPONSE_DEFAULT,
    [CST_ANSWER_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
    [CST_ANSWER_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
  };
  g_autofree char *signal = g_strconcat ("response::", id, NULL);

  QUESTION (add_response, dialog, id, label);
  QUESTION (set_response_appearance, dialog, id, appearances[style]);
  if (style == CST_ANSWER_SUGGESTED)
    QUESTION (set_default_response, dialog, id);
  g_signal_connect (dialog, signal, G_CALLBACK (on_answer), (gpointer) answered);
}

void
cst_ask_on_decline (GtkWidget *dialog, CstAnswerFunc declined)
{
  g_signal_connect (dialog, "response::" DECLINE, G_CALLBACK (on_answer), (gpointer) declined);
}

void
cst_ask_enable_answer (GtkWidget *dialog, const char *id, gboolean enabled)
{
  QUESTION (set_response_enabled, dialog, id, enabled);
}

void
cst_ask_set_extra (GtkWidget *dialog, GtkWidget *extra)
{
  QUESTION (set_extra_child, dialog, extra);
}

GtkWidget *
cst_ask_get_extra (GtkWidget *dialog)
{
  return QUESTION (get_extra_child, dialog);
}

void
cst_ask_set_focus (GtkWidget *dialog, GtkWidget *focus)
{
#if HAS_ALERTS
  adw_dialog_set_focus (ADW_DIALOG (dialog), focus);
#else
  gtk_window_set_focus (GTK_WINDOW (dialog), focus);
#endif
}

void
cst_ask_withdraw (GtkWidget *dialog)
{
  g_weak_ref_set (g_object_get_data (G_OBJECT (dialog), OWNER), NULL);
#if HAS_ALERTS
  if (gtk_widget_get_root (dialog))
    adw_dialog_force_close (ADW_DIALOG (dialog));
#else
  /* As in on_answer(): the parent may be closed next. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  gtk_window_destroy (GTK_WINDOW (dialog));
#endif
}

gboolean
cst_is_in_question (GtkWidget *widget)
{
#if HAS_ALERTS
  return gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG) != NULL;
#else
  return ADW_IS_MESSAGE_DIALOG (gtk_widget_get_root (widget));
#endif
}

void
cst_tell (gpointer owner, const char *heading, const char *body)
{
  cst_ask (owner, heading, body, _ ("_Close"));
}

void
cst_show_about (GtkWindow *window, const char *first_property, ...)
{
  GObject *about;
  va_list args;

  va_start (args, first_property);
#if HAS_ALERTS
  about = g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, args);
  adw_dialog_present (ADW_DIALOG (about), GTK_WIDGET (window));
#else
  about = g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, args);
  g_object_set (about, "transient-for", window, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (about));
#endif
  va_end (args);
}

void
cst_choose_picture (gpointer owner, const char *title, CstPathFunc chosen)
{
  cst_choose_path (owner,
                   &(CstChoice){ CST_CHOOSE_FILE,
                                 title,
                                 _ ("Pictures"),
                                 { "png", "jpg", "jpeg", "bmp", "gif", "tif", "tiff", "lbm" } },
                   chosen);
}
