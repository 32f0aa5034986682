/* Drives a real window, on the X server that the test runs under, with the real mouse and keys. */
#pragma once

#include "app/dialogs/dialogs.h"
#include "app/window/window.h"
#include "app/window/workspace.h"
#include "support.h"

#define AT(x, y) ((CstPoint){ x, y })

typedef struct {
  GtkApplication *application;
  GSettings *settings;
  char *folder; /* a fresh sample game */
  GtkWindow *window;
  CstEditor *editor;
  CstCanvas *canvas;
  gboolean is_careless; /* it may aim at a window that closes meanwhile */
} Driver;

typedef void (*DriverTest) (Driver *driver, gconstpointer record);

void driver_init (int *argc, char ***argv);
/* The test starts with @record of the sample shown or, when that is NULL, on the welcome page.
 * Afterwards the window must be finalised. */
void driver_add (const char *path, const char *record, DriverTest test);

/* Opens the driver's window on the welcome page, once the one before has been closed. */
void driver_start (Driver *driver);

/* Each of these returns once the window has dealt with it and drawn the result. */
void driver_open (Driver *driver, const char *record);
void driver_settle (Driver *driver);
void driver_finish_jobs (Driver *driver);
/* The arguments of xdotool, split as a shell would. */
void driver_input (Driver *driver, const char *format, ...) G_GNUC_PRINTF (2, 3);
void driver_point (Driver *driver, CstPoint cell);
/* At a point of @widget, which may lie outside it; and with the second, at its middle. */
void driver_point_in (Driver *driver, gpointer widget, double x, double y);
void driver_click_on (Driver *driver, gpointer widget);
void driver_click (Driver *driver, CstPoint cell);
void driver_drag (Driver *driver, CstPoint from, CstPoint to);
/* A window action by its detailed name, less "win.": "brush('road')". */
void driver_activate (Driver *driver, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Waits for a button with this label, in any window, and presses it. */
void driver_press (Driver *driver, const char *label);

/* Answers in place of the file chooser, with a new path or NULL to cancel, until the test ends. */
typedef char *(*DriverChooser) (const CstChoice *choice, gpointer data);
void driver_set_chooser (DriverChooser chooser, gpointer data);
/* Has it answer @path, which must outlast the choice. */
void driver_choose (const char *path);

/* Puts @text into the first entry on show under @widget, and leaves the focus there. */
void driver_type (Driver *driver, gpointer widget, const char *text);

/* A label on show in any window that contains @text, or NULL. The second waits for one. */
GtkWidget *driver_find_text (const char *text);
GtkWidget *driver_await_text (const char *text);
/* The first widget of @type on show in or under @widget, or NULL. */
gpointer driver_find (gpointer widget, GType type);
/* The controller of @type that was added last to @widget, which owns it. */
gpointer driver_find_controller (gpointer widget, GType type);
/* The window that was made last, such as a dialog. */
GtkWindow *driver_top_window (void);

/* Runs the main loop until @condition holds. Only a wait in vain meets the limit, which is long. */
#define driver_await(condition)                                                                    \
  for (gint64 since = g_get_monotonic_time (); !(condition);)                                      \
  driver_iterate (since, G_STRLOC ": " #condition)
void driver_iterate (gint64 since, const char *awaited);

/* Makes the record bare grass, for a map as one county on 12..51 each way, and saves it. */
void driver_clear (Driver *driver);
const CstRecord *driver_record (Driver *driver);
gboolean driver_is_modified (Driver *driver);
/* A new record, as it is on disk now. */
CstRecord *driver_read (Driver *driver, const char *record);
