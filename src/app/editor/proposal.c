#include "app/editor/proposal.h"

#include <glib/gi18n.h>

#include "format/error.h"

void
cst_proposal_clear (CstProposal *self)
{
  g_clear_pointer (&self->record, cst_record_unref);
  g_clear_error (&self->error);
  self->outline.size = (CstSize){ 0 };
  self->selects = FALSE;
}

static void
start (CstProposal *self, const CstRecord *record, const char *label)
{
  cst_proposal_clear (self);
  cst_mask_init (&self->outline, cst_layout_of (record->id.kind)->size);
  self->label = label;
  if (label)
    self->record = cst_record_copy (record);
}

static void
drop_if_refused (CstProposal *self)
{
  if (self->error)
    g_clear_pointer (&self->record, cst_record_unref);
}

void
cst_proposal_point (CstProposal *self, CstEditor *editor, CstPoint cell)
{
  start (self, cst_editor_get_record (editor), NULL);
  cst_mask_set (&self->outline, cell, TRUE);
}

void
cst_proposal_stroke (CstProposal *self, const CstRecord *record, const CstStroke *stroke)
{
  const CstBrush *brush = stroke->paint.brush;
  CstSize footprint = cst_brush_footprint (brush, record->id);
  CstPoint last = stroke->points[stroke->n_points - 1];

  start (self, record, _ (brush->label));
  cst_stroke_apply (stroke, self->record, &self->error);
  drop_if_refused (self);

  if (brush->style == CST_BRUSH_OBJECT)
    cst_mask_add_rect (&self->outline, (CstRect){ last.x, last.y, MAX (footprint.width, 1),
                                                  MAX (footprint.height, 1) });
  else
    cst_stroke_cover_images (stroke, record, &self->outline);
}

void
cst_proposal_select (CstProposal *self, CstEditor *editor, CstPoint from, CstPoint to,
                     CstCombine how)
{
  const CstRecord *record = cst_editor_get_record (editor);
  const CstPaint *paint = cst_editor_get_paint (editor);
  const CstMask *selection = cst_editor_get_selection (editor);
  CstTool tool = cst_editor_get_tool (editor);
  CstMask chosen;

  start (self, record, NULL);
  chosen = self->outline;

  /* The wand takes what a fill would, so that with a county brush it takes a county. */
  if (paint->brush->style == CST_BRUSH_OBJECT ||
      cst_paint_grid (paint, record->id.kind).height != chosen.size.height)
    paint = NULL;

  if (tool == CST_TOOL_SELECT)
    cst_mask_add_rect (&chosen, cst_rect_between (from, to));
  else
    cst_domain_select_like (cst_editor_get_domain (editor), record, paint, to, &chosen);
  if (tool == CST_TOOL_WAND)
    cst_mask_keep_joined (&chosen, to);

  if (selection)
    self->outline = *selection;
  cst_mask_combine (&self->outline, &chosen, how);
  self->selects = TRUE;
}

void
cst_proposal_move_object (CstProposal *self, CstEditor *editor, CstPoint at, CstPoint offset)
{
  const CstDomain *domain = cst_editor_get_domain (editor);
  const CstRecord *record = cst_editor_get_record (editor);
  gboolean moves = offset.x != 0 || offset.y != 0;
  CstRect bounds;

  start (self, record, moves ? _ ("Move") : NULL);
  if (domain->grab (record, at, &bounds)) {
    bounds.x += offset.x;
    bounds.y += offset.y;
    cst_mask_add_rect (&self->outline, bounds);
  }
  if (moves)
    domain->move (self->record, at, offset, &self->error);
  drop_if_refused (self);
}

static void
lay_clip (CstProposal *self, const CstDomain *domain, const CstClip *clip, CstPoint offset,
          CstPasteFlags flags)
{
  for (CstPoint at = { 0 }; at.y < clip->mask.size.height; at.y++)
    for (at.x = 0; at.x < clip->mask.size.width; at.x++)
      if (cst_mask_get (&clip->mask, at))
        cst_mask_set (&self->outline, cst_point_add (at, offset), TRUE);

  if (domain->paste)
    domain->paste (self->record, clip, offset, flags, &self->error);
  else
    cst_fail (&self->error, CST_ERROR_REFUSED, _ ("Nothing can be pasted here"));
  self->selects = TRUE;
}

void
cst_proposal_move_selection (CstProposal *self, CstEditor *editor, CstTurn turn, CstPoint offset)
{
  const CstDomain *domain = cst_editor_get_domain (editor);
  const CstRecord *record = cst_editor_get_record (editor);
  const CstMask *selection = cst_editor_get_selection (editor);
  g_autoptr (CstClip) clip = NULL;
  CstRect before, after;

  if (!selection || (turn == CST_TURN_NONE && offset.x == 0 && offset.y == 0)) {
    cst_proposal_clear (self);
    return;
  }

  clip = cst_clip_new (record, selection);
  before = cst_mask_bounds (selection);
  after = cst_turn_rect (turn, selection->size.width, before);
  offset.x += before.x - after.x + (before.width - after.width) / 2;
  offset.y += before.y - after.y + (before.height - after.height) / 2;

  start (self, record, turn == CST_TURN_NONE ? _ ("Move") : _ ("Flip or Rotate"));
  if (turn == CST_TURN_NONE || cst_proposal_turn_clip (clip, turn, &self->error)) {
    domain->cut (self->record, selection);
    lay_clip (self, domain, clip, offset, CST_PASTE_DEFAULT);
  }
  drop_if_refused (self);
}

void
cst_proposal_paste (CstProposal *self, CstEditor *editor, const CstClip *clip, CstPoint offset,
                    CstPasteFlags flags)
{
  start (self, cst_editor_get_record (editor), _ ("Paste"));
  lay_clip (self, cst_editor_get_domain (editor), clip, offset, flags);
  drop_if_refused (self);
}

gboolean
cst_proposal_accept (CstProposal *self, CstEditor *editor)
{
  /* Taken first, because whoever watches the editor may propose something new meanwhile. */
  g_auto (CstProposal) taken = *self;

  *self = (CstProposal){ 0 };
  if (taken.error) {
    cst_editor_say (editor, "%s", taken.error->message);
    return FALSE;
  }

  if (taken.record)
    cst_editor_commit (editor, taken.record, taken.label);
  if (taken.selects)
    cst_editor_set_selection (editor, &taken.outline);
  return TRUE;
}

gboolean
cst_proposal_turn_clip (CstClip *clip, CstTurn turn, GError **error)
{
  const CstDomain *domain = cst_domain_of (clip->record->id.kind);
  g_autoptr (CstClip) turned = cst_clip_new (clip->record, &clip->mask);

  if (!domain->turn)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("This cannot be flipped or rotated"));
  if (!domain->turn (turned, turn, error))
    return FALSE;

  cst_record_assign (&clip->record, turned->record);
  clip->mask = turned->mask;
  return TRUE;
}
