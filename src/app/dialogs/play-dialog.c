#include "app/dialogs/play-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"
#include "app/editor/by-folder.h"
#include "app/widgets/notices.h"
#include "app/widgets/template.h"
#include "app/widgets/widgets.h"
#include "store/setup/launch.h"
#include "store/setup/sandbox.h"

#define KEY "play-commands"
#define PLAY "castellan-play"
#define START_UP_TIME (10 * G_TIME_SPAN_SECOND)

/* A held key or a double click starts one game. A launcher may outlive it, so this has a limit. */
static gint64 starting_until;

/* What the open dialog is about. */
typedef struct {
  CstEditor *editor;
  GtkBuilder *form;
} Play;

static void
free_play (gpointer data)
{
  g_autofree Play *play = data;

  g_object_unref (play->editor);
  g_object_unref (play->form);
}

static const char *
get_folder (CstEditor *editor)
{
  return cst_project_get_folder (cst_editor_get_project (editor));
}

/* A new string, or NULL: the command that the user last accepted for this folder. */
static char *
dup_last_command (CstEditor *editor, gboolean *is_own)
{
  g_autoptr (GVariant) kept = cst_settings_get_by_folder (cst_editor_get_settings (editor), KEY,
                                                          cst_editor_get_project (editor));
  char *command = NULL;

  *is_own = FALSE;
  if (kept)
    g_variant_get (kept, "(sb)", &command, is_own);
  return command;
}

static void
on_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *window = data;
  g_autoptr (GtkWidget) owner = g_weak_ref_get (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_weak_ref_clear (window);
  starting_until = 0;
  if (cst_launch_run_finish (result, &error) || !owner || !cst_widget_is_in_open_window (owner))
    return;

  text = g_strdup_printf (_ ("The game did not run. %s"), error->message);
  cst_notice_post (owner, &(CstNotice){ CST_NOTICE_LASTING, text, _ ("Change the _Command…"),
                                        "win.play-command" });
}

static void
start (gpointer owner, CstEditor *editor, const CstLaunch *launch)
{
  g_autofree char *directions = cst_document_dup_directions (cst_editor_get_document (editor));
  g_autofree char *text = g_strjoin (" ", _ ("The game is starting."), directions, NULL);
  GWeakRef *window;

  cst_notice_post (owner, &(CstNotice){ CST_NOTICE_PASSING, text });
  if (g_get_monotonic_time () < starting_until)
    return;

  starting_until = g_get_monotonic_time () + START_UP_TIME;
  window = g_new (GWeakRef, 1);
  g_weak_ref_init (window, owner);
  cst_launch_run_async (launch, NULL, on_ended, window);
}

static gpointer
get_widget (const Play *play, const char *name)
{
  return gtk_builder_get_object (play->form, name);
}

/* An empty field stands for the command that was found. */
static CstLaunch *
read_form (const Play *play, gboolean *is_own, GError **error)
{
  g_autofree char *text =
    g_strstrip (g_strdup (gtk_editable_get_text (get_widget (play, "command"))));

  *is_own = *text != '\0';
  return *is_own ? cst_launch_parse (get_folder (play->editor), text, error)
                 : cst_launch_find (get_folder (play->editor), error);
}

static void
on_command_changed (GtkWidget *dialog)
{
  const Play *play = g_object_get_data (G_OBJECT (dialog), PLAY);
  g_autoptr (GError) error = NULL;
  gboolean is_own;
  g_autoptr (CstLaunch) launch = read_form (play, &is_own, &error);
  g_autofree char *command = launch ? cst_launch_dup_command (launch) : NULL;
  g_autofree char *folder = launch ? g_filename_display_name (launch->folder) : NULL;
  g_autofree char *where = launch ? g_strdup_printf (_ ("In the folder “%s”"), folder) : NULL;

  gtk_widget_set_visible (get_widget (play, "found"), launch != NULL);
  cst_label_show (get_widget (play, "line"), command);
  cst_label_show (get_widget (play, "folder"), where);
  cst_label_show (get_widget (play, "reason"), error ? error->message : NULL);
  gtk_widget_set_visible (get_widget (play, "sandbox"), launch && !cst_launch_is_possible (launch));
  cst_ask_enable_answer (dialog, "play", launch && cst_launch_is_possible (launch));
  if (cst_sandbox_is_active ())
    cst_ask_enable_answer (dialog, "copy", launch != NULL);
}

/* Gives the new launch that the dialog shows, and remembers it. NULL if the folder has changed. */
static CstLaunch *
accept_command (GtkWidget *dialog)
{
  const Play *play = g_object_get_data (G_OBJECT (dialog), PLAY);
  gboolean is_own;
  g_autoptr (CstLaunch) launch = read_form (play, &is_own, NULL);
  g_autofree char *command = launch ? cst_launch_dup_command (launch) : NULL;

  if (g_strcmp0 (command, gtk_label_get_text (get_widget (play, "line"))) != 0)
    return NULL;

  cst_settings_set_by_folder (cst_editor_get_settings (play->editor), KEY,
                              cst_editor_get_project (play->editor),
                              g_variant_new ("(sb)", command, is_own));
  return g_steal_pointer (&launch);
}

/* By way of the action, which saves first. */
static void
on_play (gpointer owner, GtkWidget *dialog)
{
  g_autoptr (CstLaunch) launch = accept_command (dialog);

  gtk_widget_activate_action (owner, launch ? "win.play" : "win.play-command", NULL);
}

static void
on_copy (gpointer owner, GtkWidget *dialog)
{
  const Play *play = g_object_get_data (G_OBJECT (dialog), PLAY);
  g_autoptr (CstLaunch) launch = accept_command (dialog);
  g_autofree char *line = launch ? cst_launch_dup_terminal_line (launch) : NULL;

  if (!launch) {
    cst_play_dialog_present (owner, play->editor);
    return;
  }

  gdk_clipboard_set_text (gtk_widget_get_clipboard (owner), line);
  cst_editor_say (play->editor, _ ("Copied. Paste it into a terminal to start the game."));
}

void
cst_play_dialog_present (gpointer owner, CstEditor *editor)
{
  g_autofree char *directions = cst_document_dup_directions (cst_editor_get_document (editor));
  GtkWidget *dialog = cst_ask (owner, _ ("Play"), directions, _ ("_Cancel"));
  gboolean is_own;
  g_autofree char *last = dup_last_command (editor, &is_own);
  Play *play = g_new (Play, 1);

  *play = (Play){ g_object_ref (editor), gtk_builder_new_from_resource (CST_UI ("play-form")) };
  g_object_set_data_full (G_OBJECT (dialog), PLAY, play, free_play);
  if (cst_sandbox_is_active ())
    cst_ask_add_answer (dialog, "copy", _ ("C_opy Command"), CST_ANSWER_PLAIN, on_copy);
  cst_ask_add_answer (dialog, "play", _ ("_Play"), CST_ANSWER_SUGGESTED, on_play);
  cst_ask_set_extra (dialog, get_widget (play, "form"));

  gtk_editable_set_text (get_widget (play, "command"), is_own ? last : "");
  g_signal_connect_object (get_widget (play, "command"), "changed", G_CALLBACK (on_command_changed),
                           dialog, G_CONNECT_SWAPPED);
  on_command_changed (dialog);
  if (gtk_widget_get_visible (get_widget (play, "sandbox")))
    cst_ask_set_focus (dialog, get_widget (play, "command"));
}

void
cst_play (gpointer owner, CstEditor *editor)
{
  gboolean is_own;
  g_autofree char *last = dup_last_command (editor, &is_own);
  g_autoptr (CstLaunch) launch = is_own ? cst_launch_parse (get_folder (editor), last, NULL)
                                        : cst_launch_find (get_folder (editor), NULL);
  g_autofree char *command = launch ? cst_launch_dup_command (launch) : NULL;

  if (launch && cst_launch_is_possible (launch) && (is_own || g_strcmp0 (command, last) == 0))
    start (owner, editor, launch);
  else
    cst_play_dialog_present (owner, editor);
}
