/* A proposal is an edit that has been worked out but not made. The canvas previews it, and a click
 * accepts that very proposal, so the two cannot differ. Each function replaces the one before. */
#pragma once

#include "app/editor/editor.h"

typedef struct {
  CstRecord *record; /* NULL when it changes no bytes or is refused */
  GError *error;
  const char *label; /* for the history */
  CstMask outline;
  gboolean selects; /* the outline becomes the selection */
} CstProposal;

void cst_proposal_clear (CstProposal *self);

/* Only marks a cell. */
void cst_proposal_point (CstProposal *self, CstEditor *editor, CstPoint cell);
void cst_proposal_stroke (CstProposal *self, const CstRecord *record, const CstStroke *stroke);
/* With the editor's selection tool, from where it was pressed to where it is. */
void cst_proposal_select (CstProposal *self, CstEditor *editor, CstPoint from, CstPoint to,
                          CstCombine how);
void cst_proposal_move_object (CstProposal *self, CstEditor *editor, CstPoint at, CstPoint offset);
/* Turns the selected cells about their own middle, then moves them. */
void cst_proposal_move_selection (CstProposal *self, CstEditor *editor, CstTurn turn,
                                  CstPoint offset);
void cst_proposal_paste (CstProposal *self, CstEditor *editor, const CstClip *clip, CstPoint offset,
                         CstPasteFlags flags);

/* Makes the edit, or tells the user why not and returns FALSE. Leaves the proposal clear. */
gboolean cst_proposal_accept (CstProposal *self, CstEditor *editor);

/* Turns a clip by the rules of its own kind, or leaves it as it was. */
gboolean cst_proposal_turn_clip (CstClip *clip, CstTurn turn, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CstProposal, cst_proposal_clear)
