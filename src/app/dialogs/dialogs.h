/* The file chooser, questions and About. Each is the current kind where GTK and libadwaita are new
 * enough, so nothing else names their types, or takes a question for a window. Dialogs are modal,
 * and destroy themselves. */
#pragma once

#include <adwaita.h>

typedef enum {
  CST_CHOOSE_FILE,
  CST_CHOOSE_FOLDER,
  CST_CHOOSE_NEW_FILE,
} CstChooseMode;

typedef struct {
  CstChooseMode mode;
  const char *title;
  const char *filter_name; /* NULL for all files */
  const char *suffixes[8];
  const char *suggested_name; /* may be any text; it is made fit for a file name */
} CstChoice;

/* A new name for a file from any text. */
char *cst_make_file_name (const char *text, const char *suffix);

typedef void (*CstPathFunc) (gpointer owner, const char *path);

/* Calls @chosen with @owner, a widget, unless the user cancels. */
void cst_choose_path (gpointer owner, const CstChoice *choice, CstPathFunc chosen);
void cst_choose_picture (gpointer owner, const char *title, CstPathFunc chosen);

typedef enum {
  CST_ANSWER_PLAIN,
  CST_ANSWER_SUGGESTED, /* also what Enter does */
  CST_ANSWER_DESTRUCTIVE,
} CstAnswerStyle;

/* @dialog is the question, for data that was set on it and for its extra widget. */
typedef void (*CstAnswerFunc) (gpointer owner, GtkWidget *dialog);

/* Presents a question whose first answer, and what Escape does, is @decline. @owner is a widget.
 * No answer is passed on once its window has closed. */
GtkWidget *cst_ask (gpointer owner, const char *heading, const char *body, const char *decline);
/* @id is not translated: "overwrite". */
void cst_ask_add_answer (GtkWidget *dialog, const char *id, const char *label, CstAnswerStyle style,
                         CstAnswerFunc answered);
void cst_ask_on_decline (GtkWidget *dialog, CstAnswerFunc declined);
void cst_ask_enable_answer (GtkWidget *dialog, const char *id, gboolean enabled);
void cst_ask_set_extra (GtkWidget *dialog, GtkWidget *extra);
GtkWidget *cst_ask_get_extra (GtkWidget *dialog);
void cst_ask_set_focus (GtkWidget *dialog, GtkWidget *focus);
/* Closes the question unanswered. */
void cst_ask_withdraw (GtkWidget *dialog);
/* The current questions lie inside their window, whose shortcuts must then keep still. */
gboolean cst_is_in_question (GtkWidget *widget);

/* Presents a message that can only be closed. */
void cst_tell (gpointer owner, const char *heading, const char *body);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share. */
void cst_show_about (GtkWindow *window, const char *first_property, ...) G_GNUC_NULL_TERMINATED;
