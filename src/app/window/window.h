/* One window: the welcome page, and then one open game folder. */
#pragma once

#include <adwaita.h>

#define CST_TYPE_WINDOW (cst_window_get_type ())
G_DECLARE_FINAL_TYPE (CstWindow, cst_window, CST, WINDOW, AdwApplicationWindow)

CstWindow *cst_window_new (GtkApplication *application, GSettings *settings);

/* These open a game folder, one of its files or a mod, and show @record unless that is NULL. A
 * window with unsaved work is left as it is, and another is used. They return at once, and failures
 * are shown. */
void cst_window_open (CstWindow *self, const char *path, const char *record);
void cst_window_open_file (CstWindow *self, GFile *file, const char *record);
void cst_window_open_sample (CstWindow *self, const char *record);
