/* The file chooser and message dialogs. Later releases of GTK and libadwaita replace both, so
 * nothing else names their types. Dialogs are modal, and destroy themselves. */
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
  const char *suffixes[5];
  const char *suggested_name; /* may be any text; it is made fit for a file name */
} CstChoice;

typedef void (*CstPathFunc) (gpointer owner, const char *path);

/* Calls @chosen with @owner, a widget, unless the user cancels. */
void cst_choose_path (gpointer owner, const CstChoice *choice, CstPathFunc chosen);

typedef enum {
  CST_ANSWER_PLAIN,
  CST_ANSWER_SUGGESTED, /* also what Enter does */
  CST_ANSWER_DESTRUCTIVE,
} CstAnswerStyle;

/* @dialog is the question, for data that was set on it and for its extra widget. */
typedef void (*CstAnswerFunc) (gpointer owner, GtkWindow *dialog);

/* Presents a question whose first answer, and what Escape does, is @decline. @owner is a widget. */
GtkWindow *cst_ask (gpointer owner, const char *heading, const char *body, const char *decline);
void cst_ask_add_answer (GtkWindow *dialog, const char *label, CstAnswerStyle style,
                         CstAnswerFunc answered);
void cst_ask_set_extra (GtkWindow *dialog, GtkWidget *extra);
GtkWidget *cst_ask_get_extra (GtkWindow *dialog);

/* Presents a message that can only be closed. */
void cst_tell (gpointer owner, const char *heading, const char *body);
