/* Shared by the editor's files. */
#pragma once

#include "app/editor/editor.h"
#include "render/art.h"

#define CST_DISMISSED_KEY "dismissed-warnings"

struct _CstEditor {
  GObject parent_instance;

  GSettings *settings;
  CstProject *project;
  CstDocument *document;
  GSignalGroup *document_signals;
  CstArt *art;
  GStrv overlays;
  char *spotlight;

  CstTool tool;
  CstPaint paints[CST_N_KINDS];
  GHashTable *sizes; /* by kind of brush */
  CstSymmetry symmetry;
  gboolean flipped;
  gboolean land_only;
  gboolean comparing;
  guint county;
  CstMask selection;

  CstRecord *preview;
  gboolean in_progress;
  CstScene *scene;
  GPtrArray *found; /* NULL until asked for; the next two share it out */
  GPtrArray *problems;
  GPtrArray *dismissed;
  GCancellable *checking; /* while a thread checks a stroke in progress */
};

/* The first kind while nothing is open. */
CstKind cst_editor_get_kind (CstEditor *self);
/* Takes the overlays from the settings and the spotlight, and announces the new look. */
void cst_editor_renew_look (CstEditor *self);
/* Forgets the problems, which are found again when asked for, and announces that. */
void cst_editor_drop_problems (CstEditor *self);
/* Finds the problems of the preview in a thread, so that a stroke never waits for them. */
void cst_editor_check_preview (CstEditor *self);
