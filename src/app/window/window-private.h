/* Shared by the window and the files that hold its commands. */
#pragma once

#include "app/widgets/notices.h"
#include "app/window/window.h"
#include "app/window/workspace.h"
#include "project/drafts.h"
#include "project/watch.h"

typedef enum {
  CST_PASTE_AT_POINTER,
  CST_PASTE_IN_PLACE,
  CST_PASTE_AS_NEW,
} CstPasteMode;

struct _CstWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  CstEditor *editor;
  CstGesture *gesture;
  CstWatch *watch;
  CstDrafts *drafts;
  GSignalGroup *project_signals;
  guint next_problem;
  CstPasteMode paste_mode;
  guint compare_keycode;      /* while that key is held */
  const char *const *allowed; /* the commands of the page on show; NULL for the workspace */
  gboolean may_close;
  guint n_loading;
  char *waiting_mod; /* the path of one that was opened before any game folder */

  AdwWindowTitle *title;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *history_button;
  GtkWidget *save_button;
  GMenu *recent_menu;
  CstNotices *notices;
  GtkStack *pages;
  CstWorkspace *workspace;
  struct _CstPlaytestPage *playtest; /* NULL until it is first needed */
};

/* A row of a table of "win." actions. Tables end with a zero row. */
typedef struct {
  const char *name;
  void (*run) (CstWindow *self, GVariant *parameter);
  const char *parameter_type;
  /* Called only once a document is open. NULL for a command that works on the welcome page too. */
  gboolean (*is_enabled) (CstWindow *self);
} CstCommand;

extern const CstCommand cst_open_commands[];
extern const CstCommand cst_save_commands[];
extern const CstCommand cst_restore_commands[];
extern const CstCommand cst_import_commands[];
extern const CstCommand cst_picture_commands[];
extern const CstCommand cst_export_commands[];
extern const CstCommand cst_problem_commands[];
extern const CstCommand cst_edit_commands[];
extern const CstCommand cst_clipboard_commands[];
extern const CstCommand cst_county_commands[];
extern const CstCommand cst_siege_commands[];
extern const CstCommand cst_playtest_commands[];
extern const CstCommand cst_view_commands[];
extern const CstCommand cst_create_commands[];
extern const CstCommand cst_compare_commands[];
extern const CstCommand cst_search_commands[];
extern const CstCommand cst_mod_commands[];
extern const CstCommand cst_scenario_commands[];

/* For is_enabled. */
gboolean cst_window_is_open (CstWindow *self);
gboolean cst_window_has_selection (CstWindow *self);
gboolean cst_window_shows_map (CstWindow *self);
gboolean cst_window_shows_design (CstWindow *self);
gboolean cst_window_shows_fought_castle (CstWindow *self);
gboolean cst_window_is_playtesting (CstWindow *self);
void cst_window_update_commands (CstWindow *self);

/* Shows @page in place of the workspace, with only the commands in @allowed, which must stay valid.
 * NULL brings the workspace back. */
void cst_window_show_page (CstWindow *self, gpointer page, const char *const *allowed);
gboolean cst_window_allows (CstWindow *self, const char *command);

/* Adds the actions that hold a state: the tool, the brush and the view settings. */
void cst_window_add_states (CstWindow *self);
/* Adds "win.compare", and the key that is held for it. */
void cst_window_add_compare (CstWindow *self);
void cst_window_list_recent (CstWindow *self);
/* Offers to fix the siege damage that no longer fits a record, which was @before until this save.
 */
void cst_window_offer_refits (CstWindow *self, const CstRecord *before);
/* Returns TRUE if it had to ask about unsaved work, and closes the window itself if so told. */
gboolean cst_window_ask_to_close (CstWindow *self);
/* The same, about a field whose text is marked with the "error" class. */
gboolean cst_window_ask_about_refused (CstWindow *self);

void cst_window_init_focus (CstWindow *self);
/* Makes what is being typed count, as leaving its field would, and leaves the cursor there. Every
 * command starts with this. */
void cst_window_finish_typing (CstWindow *self);

/* Opens a game folder or one of its files in a thread. Unless @loaded, which may be NULL, takes the
 * project and returns TRUE, it is then shown in whichever window suits. */
typedef gboolean (*CstLoadedFunc) (CstWindow *self, CstProject *project);
void cst_window_load (CstWindow *self, const char *path, const char *record, CstLoadedFunc loaded);
/* Starts to trace @file and returns TRUE, if it is named as a picture and a map is shown. */
gboolean cst_window_trace_dropped (CstWindow *self, GFile *file);
/* In this window, whatever it held. @document may be NULL. */
void cst_window_show_project (CstWindow *self, CstProject *project, CstDocument *document);

/* Starts watching @project and keeping drafts of it, and stops with the one before. */
void cst_window_guard (CstWindow *self, CstProject *project);

/* For callbacks that hold a reference to the window, and may outlast it. */
gboolean cst_window_is_closed (CstWindow *self);

/* Posts a passing notice. */
void cst_window_toast (CstWindow *self, const char *text);
/* Shows @error under @heading, unless it is NULL. Returns whether it was NULL. */
gboolean cst_window_check (CstWindow *self, const char *heading, const GError *error);
