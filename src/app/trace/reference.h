/* The picture that lies over a map for tracing by hand. It is the user's and not the map's, so it
 * is kept in the settings and nothing is written beside the game. */
#pragma once

#include "app/editor/editor.h"
#include "campaign/trace/placement.h"

#define CST_REFERENCES_KEY "references"

typedef struct {
  char *path;
  CstPlacement placement;
  double opacity; /* 0 to 1 */
} CstReference;

/* Both are about the editor's document. Returns FALSE, with a NULL path, when it has none. */
gboolean cst_reference_recall (CstEditor *editor, CstReference *reference);
/* NULL forgets it. */
void cst_reference_remember (CstEditor *editor, const CstReference *reference);

void cst_reference_clear (CstReference *reference);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CstReference, cst_reference_clear)
