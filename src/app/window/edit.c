/* History, selections and fixes. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/editor/proposal.h"

static CstDocument *
get_document (CstWindow *self)
{
  return cst_editor_get_document (self->editor);
}

/* In the middle of a stroke, undo takes back that stroke. */
static void
undo (CstWindow *self, GVariant *parameter)
{
  if (!cst_gesture_cancel (self->gesture))
    cst_document_undo (get_document (self));
}

static gboolean
can_undo (CstWindow *self)
{
  return cst_document_get_undo_label (get_document (self)) != NULL;
}

static void
redo (CstWindow *self, GVariant *parameter)
{
  cst_document_redo (get_document (self));
}

static gboolean
can_redo (CstWindow *self)
{
  return cst_document_get_redo_label (get_document (self)) != NULL;
}

static void
select_none (CstWindow *self, GVariant *parameter)
{
  cst_editor_set_selection (self->editor, NULL);
}

static void
select_invert (CstWindow *self, GVariant *parameter)
{
  const CstMask *selection = cst_editor_get_selection (self->editor);
  CstMask inverse;

  cst_mask_init (&inverse, cst_layout_of (cst_document_get_id (get_document (self)).kind)->size);
  if (selection)
    inverse = *selection;
  cst_mask_invert (&inverse);
  cst_editor_set_selection (self->editor, &inverse);
}

static void
select_all (CstWindow *self, GVariant *parameter)
{
  select_none (self, NULL);
  select_invert (self, NULL);
}

static void
cancel (CstWindow *self, GVariant *parameter)
{
  if (!cst_gesture_cancel (self->gesture))
    select_none (self, NULL);
}

static void
pick (CstWindow *self, GVariant *parameter)
{
  cst_gesture_pick (self->gesture);
}

static void
step_size (CstWindow *self, GVariant *step)
{
  int size = cst_editor_make_stroke (self->editor).size + g_variant_get_int32 (step);

  g_object_set (self->editor, "size", CLAMP (size, 1, CST_MAX_BRUSH_SIZE), NULL);
}

/* Flips are named as seen on screen, like symmetries. */
static CstTurn
parse_turn (CstWindow *self, const char *name)
{
  CstTurn turns[CST_MAX_IMAGES] = { CST_TURN_NONE };
  CstSymmetry symmetry;

  if (g_str_equal (name, "right"))
    return CST_TURN_RIGHT;
  if (g_str_equal (name, "left"))
    return CST_TURN_LEFT;

  if (cst_symmetry_parse (&symmetry, name, NULL))
    cst_symmetry_turns (symmetry, cst_editor_is_isometric (self->editor), turns);
  return turns[1];
}

static void
turn (CstWindow *self, GVariant *name)
{
  CstTurn how = parse_turn (self, g_variant_get_string (name, NULL));
  g_auto (CstProposal) proposal = { 0 };

  if (cst_gesture_turn_floating (self->gesture, how))
    return;

  if (cst_editor_get_selection (self->editor)) {
    cst_proposal_move_selection (&proposal, self->editor, how, (CstPoint){ 0 });
    cst_proposal_accept (&proposal, self->editor);
  } else if (cst_window_shows_design (self)) {
    g_action_group_activate_action (G_ACTION_GROUP (self), "flipped", NULL);
  } else {
    cst_window_toast (self, _ ("Select something to flip or rotate"));
  }
}

static gboolean
can_turn (CstWindow *self)
{
  return cst_editor_get_domain (self->editor)->turn != NULL;
}

const CstCommand cst_edit_commands[] = {
  { "undo", undo, NULL, can_undo },
  { "redo", redo, NULL, can_redo },
  { "select-all", select_all, NULL, cst_window_is_open },
  { "select-none", select_none, NULL, cst_window_has_selection },
  { "select-invert", select_invert, NULL, cst_window_is_open },
  { "cancel", cancel, NULL, cst_window_is_open },
  { "pick", pick, NULL, cst_window_is_open },
  { "step-size", step_size, "i", cst_window_is_open },
  { "turn", turn, "s", can_turn },
  { NULL },
};
