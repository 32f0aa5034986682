/* Shared by the editor's two files. */
#pragma once

#include "app/editor/editor.h"
#include "render/art.h"

struct _CstEditor {
  GObject parent_instance;

  GSettings *settings;
  CstProject *project;
  CstDocument *document;
  GSignalGroup *document_signals;
  CstArt *art;
  GStrv overlays;

  CstTool tool;
  CstPaint paints[CST_N_KINDS];
  GHashTable *sizes; /* by kind of brush */
  CstSymmetry symmetry;
  gboolean flipped;
  gboolean comparing;
  guint county;
  CstMask selection;

  CstRecord *preview;
  gboolean in_progress;
  CstScene *scene;
  GPtrArray *problems;
};

/* The first kind while nothing is open. */
CstKind cst_editor_get_kind (CstEditor *self);
