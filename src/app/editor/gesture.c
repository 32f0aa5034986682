#include "app/editor/gesture.h"

#include <glib/gi18n.h>

#include "app/editor/proposal.h"
#include "format/error.h"

typedef enum {
  DRAG_NONE,
  DRAG_STROKE,
  DRAG_SELECT,
  DRAG_OBJECT,
  DRAG_SELECTION,
} Drag;

struct _CstGesture {
  GObject parent_instance;

  CstEditor *editor;
  CstPoint cell;
  gboolean hovering;
  CstKeys keys;

  Drag drag;
  CstPoint anchor;
  GArray *points;     /* of the stroke under way, or else of the last one */
  CstRecord *painted; /* the stroke's earlier runs, when it left the grid and came back */
  CstClip *floating;
  CstPasteFlags paste_flags;

  CstProposal proposal;
  CstPaint refused_paint;
  CstShape refused_shape;
  GArray *refused_points;
};

enum {
  CHANGED,
  NEEDS_DESIGN,
  REFUSED,
  RELEASED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CstGesture, cst_gesture, G_TYPE_OBJECT)

static gboolean
places_objects (const CstStroke *stroke)
{
  return stroke->paint.brush && stroke->paint.brush->style == CST_BRUSH_OBJECT;
}

static gboolean
is_freehand (CstGesture *self)
{
  CstTool tool = cst_editor_get_tool (self->editor);

  return tool == CST_TOOL_BRUSH || tool == CST_TOOL_ERASE;
}

/* Where the pointer is on the paint's own grid. Returns FALSE, having clamped it, when off it. */
static gboolean
find_point (CstGesture *self, const CstPaint *paint, CstPoint *point)
{
  CstSize grid = cst_paint_grid (paint, cst_editor_get_record (self->editor)->id.kind);
  CstSize footprint = cst_brush_footprint (paint->brush, cst_editor_get_record (self->editor)->id);
  CstPoint at = grid.width == grid.height ? self->cell : cst_cell_to_lattice (self->cell);

  point->x = CLAMP (at.x - MAX (footprint.width - 1, 0) / 2, 0, grid.width - 1);
  point->y = CLAMP (at.y - MAX (footprint.height - 1, 0) / 2, 0, grid.height - 1);
  if (paint->brush->aim)
    *point = paint->brush->aim (cst_editor_get_record (self->editor), *point);
  return cst_size_contains (grid, at);
}

static CstPoint
straighten (CstPoint from, CstPoint to)
{
  if (ABS (to.x - from.x) > ABS (to.y - from.y))
    return (CstPoint){ to.x, from.y };

  return (CstPoint){ from.x, to.y };
}

/* Starts @points at @point or, with Shift, where the last stroke ended. */
static void
start_points (CstGesture *self, const CstStroke *stroke, CstPoint point, GArray *points)
{
  CstSize grid = cst_paint_grid (&stroke->paint, cst_editor_get_record (self->editor)->id.kind);

  if (self->keys & CST_KEYS_SHIFT && self->points->len > 0 && stroke->shape == CST_SHAPE_LINE &&
      !places_objects (stroke)) {
    CstPoint last = g_array_index (self->points, CstPoint, self->points->len - 1);

    if (cst_size_contains (grid, last)) {
      g_array_append_val (points, last);
      point = self->keys & CST_KEYS_CONTROL ? straighten (last, point) : point;
    }
  }
  g_array_append_val (points, point);
}

static void
propose_points (CstGesture *self, CstStroke stroke, const GArray *points)
{
  stroke.points = (const CstPoint *) points->data;
  stroke.n_points = points->len;
  cst_proposal_stroke (
    &self->proposal, self->painted ? self->painted : cst_editor_get_record (self->editor), &stroke);
}

/* A freehand stroke that leaves the grid is not dragged along its edge: it ends there, and goes
 * on where it comes back. */
static void
continue_freehand (CstGesture *self, const CstStroke *stroke, CstPoint point, gboolean on_grid)
{
  if (on_grid || self->points->len > 0) {
    g_array_append_val (self->points, point);
    propose_points (self, *stroke, self->points);
  }
  if (!on_grid && self->points->len > 0 && self->proposal.record) {
    cst_record_assign (&self->painted, self->proposal.record);
    g_array_set_size (self->points, 0);
  }
}

static void
continue_stroke (CstGesture *self)
{
  CstStroke stroke = cst_editor_make_stroke (self->editor);
  CstPoint point;
  gboolean on_grid = find_point (self, &stroke.paint, &point);

  if (places_objects (&stroke) || stroke.shape == CST_SHAPE_FILL) {
    g_array_set_size (self->points, 0);
  } else if (is_freehand (self)) {
    continue_freehand (self, &stroke, point, on_grid);
    return;
  } else if (self->points->len > 0) {
    g_array_set_size (self->points, 1);
    if (self->keys & CST_KEYS_CONTROL && stroke.shape == CST_SHAPE_LINE)
      point = straighten (g_array_index (self->points, CstPoint, 0), point);
  }
  g_array_append_val (self->points, point);
  propose_points (self, stroke, self->points);
}

/* What a press would pick up. A brush picks up the things that it places, but not those that it
 * only gives a number. */
static Drag
find_grip (CstGesture *self)
{
  const CstDomain *domain = cst_editor_get_domain (self->editor);
  const CstRecord *record = cst_editor_get_record (self->editor);
  const CstMask *selection = cst_editor_get_selection (self->editor);
  const CstPaint *paint = cst_editor_get_paint (self->editor);
  CstTool tool = cst_editor_get_tool (self->editor);
  CstRect bounds;

  if (tool >= CST_TOOL_MOVE && !self->keys && domain->paste && selection &&
      cst_mask_get (selection, self->cell))
    return DRAG_SELECTION;

  if (!domain->grab || !cst_size_contains (cst_layout_of (record->id.kind)->size, self->cell) ||
      !domain->grab (record, self->cell, &bounds))
    return DRAG_NONE;

  if (tool == CST_TOOL_MOVE || (tool < CST_TOOL_ERASE && paint->brush->style == CST_BRUSH_OBJECT &&
                                domain->pick (record, self->cell, NULL).brush == paint->brush))
    return DRAG_OBJECT;

  return DRAG_NONE;
}

static void
propose_hover (CstGesture *self)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (CstPoint));
  CstStroke stroke = cst_editor_make_stroke (self->editor);
  CstPoint point;

  if (find_grip (self) == DRAG_OBJECT) {
    cst_proposal_move_object (&self->proposal, self->editor, self->cell, (CstPoint){ 0 });
  } else if (cst_editor_get_tool (self->editor) >= CST_TOOL_MOVE || !stroke.paint.brush) {
    cst_proposal_point (&self->proposal, self->editor, self->cell);
  } else if (find_point (self, &stroke.paint, &point)) {
    start_points (self, &stroke, point, points);
    propose_points (self, stroke, points);
  } else {
    cst_proposal_clear (&self->proposal);
  }
}

static void
propose_floating (CstGesture *self)
{
  CstRect bounds = cst_mask_bounds (&self->floating->mask);
  CstPoint middle = { bounds.x + bounds.width / 2, bounds.y + bounds.height / 2 };

  cst_proposal_paste (&self->proposal, self->editor, self->floating,
                      cst_point_subtract (self->cell, middle), self->paste_flags);
}

static void
publish (CstGesture *self)
{
  cst_editor_set_preview (self->editor, self->proposal.record, self->drag != DRAG_NONE);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
update (CstGesture *self)
{
  static const CstCombine combines[] = { CST_COMBINE_REPLACE, CST_COMBINE_ADD, CST_COMBINE_SUBTRACT,
                                         CST_COMBINE_INTERSECT };
  CstPoint offset = cst_point_subtract (self->cell, self->anchor);

  if (self->drag == DRAG_STROKE)
    continue_stroke (self);
  else if (self->drag == DRAG_SELECT)
    cst_proposal_select (&self->proposal, self->editor, self->anchor, self->cell,
                         combines[self->keys]);
  else if (self->drag == DRAG_OBJECT)
    cst_proposal_move_object (&self->proposal, self->editor, self->anchor, offset);
  else if (self->drag == DRAG_SELECTION)
    cst_proposal_move_selection (&self->proposal, self->editor, CST_TURN_NONE, offset);
  else if (!self->hovering)
    cst_proposal_clear (&self->proposal);
  else if (self->floating)
    propose_floating (self);
  else
    propose_hover (self);

  publish (self);
}

static void
end_drag (CstGesture *self)
{
  self->drag = DRAG_NONE;
  g_clear_pointer (&self->painted, cst_record_unref);
}

static void
restart (CstGesture *self)
{
  end_drag (self);
  update (self);
}

/* The preview waits for the next move, or it would hide what an undo has just taken away. */
static void
on_record_changed (CstGesture *self)
{
  end_drag (self);
  cst_proposal_clear (&self->proposal);
  publish (self);
}

static void
on_tool_changed (CstGesture *self)
{
  g_clear_pointer (&self->floating, cst_clip_free);
  restart (self);
}

static void
on_document_changed (CstGesture *self)
{
  g_array_set_size (self->points, 0);
  self->hovering = FALSE;
  self->cell = self->anchor = CST_NOWHERE;
}

static void
on_option_changed (CstGesture *self)
{
  if (self->drag != DRAG_STROKE || self->points->len > 0)
    update (self);
}

static void
cst_gesture_finalize (GObject *object)
{
  CstGesture *self = CST_GESTURE (object);

  end_drag (self);
  cst_proposal_clear (&self->proposal);
  g_clear_pointer (&self->floating, cst_clip_free);
  g_clear_pointer (&self->refused_points, g_array_unref);
  g_array_unref (self->points);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (cst_gesture_parent_class)->finalize (object);
}

static void
cst_gesture_class_init (CstGestureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_gesture_finalize;

  signals[CHANGED] = g_signal_new ("changed", CST_TYPE_GESTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[NEEDS_DESIGN] = g_signal_new ("needs-design", CST_TYPE_GESTURE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[REFUSED] =
    g_signal_new ("refused", CST_TYPE_GESTURE, G_SIGNAL_RUN_LAST, 0,
                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
  signals[RELEASED] = g_signal_new ("released", CST_TYPE_GESTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
cst_gesture_init (CstGesture *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (CstPoint));
}

CstGesture *
cst_gesture_new (CstEditor *editor)
{
  CstGesture *self = g_object_new (CST_TYPE_GESTURE, NULL);

  self->editor = g_object_connect (
    g_object_ref (editor), "swapped-object-signal::record-changed", on_record_changed, self,
    "swapped-object-signal::notify::document", on_document_changed, self,
    "swapped-object-signal::notify::tool", on_tool_changed, self,
    "swapped-object-signal::notify::brush", on_tool_changed, self,
    "swapped-object-signal::notify::size", on_option_changed, self,
    "swapped-object-signal::notify::symmetry", on_option_changed, self,
    "swapped-object-signal::notify::land-only", on_option_changed, self,
    "swapped-object-signal::notify::flipped", on_option_changed, self, NULL);
  return self;
}

CstEditor *
cst_gesture_get_editor (CstGesture *self)
{
  return self->editor;
}

void
cst_gesture_move (CstGesture *self, CstPoint cell, CstKeys keys)
{
  if (self->hovering && cst_point_equal (cell, self->cell) && keys == self->keys)
    return;

  self->cell = cell;
  self->keys = keys;
  self->hovering = TRUE;
  update (self);
}

void
cst_gesture_leave (CstGesture *self)
{
  if (self->drag != DRAG_NONE)
    return;

  self->hovering = FALSE;
  self->cell = self->anchor;
  update (self);
}

static void
begin_stroke (CstGesture *self)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (CstPoint));
  CstStroke stroke = cst_editor_make_stroke (self->editor);
  CstPoint point;
  gboolean on_grid;

  if (!stroke.paint.brush)
    return;

  on_grid = find_point (self, &stroke.paint, &point);
  if (!on_grid && (places_objects (&stroke) || stroke.shape == CST_SHAPE_FILL))
    return;

  cst_proposal_clear (&self->proposal);
  if (on_grid || !is_freehand (self)) {
    start_points (self, &stroke, point, points);
    propose_points (self, stroke, points);
  }
  g_array_unref (self->points);
  self->points = g_steal_pointer (&points);
  self->drag = DRAG_STROKE;
  publish (self);
}

void
cst_gesture_press (CstGesture *self)
{
  CstTool tool = cst_editor_get_tool (self->editor);

  if (self->floating) {
    propose_floating (self);
    if (cst_proposal_accept (&self->proposal, self->editor))
      g_clear_pointer (&self->floating, cst_clip_free);
    return;
  }

  self->anchor = self->cell;
  self->drag = find_grip (self);
  if (self->drag == DRAG_NONE && tool >= CST_TOOL_SELECT)
    self->drag = DRAG_SELECT;

  if (self->drag != DRAG_NONE)
    update (self);
  else if (tool != CST_TOOL_MOVE)
    begin_stroke (self);
}

static void
offer_design (CstGesture *self)
{
  CstStroke stroke = cst_editor_make_stroke (self->editor);

  self->refused_paint = stroke.paint;
  self->refused_shape = stroke.shape;
  g_clear_pointer (&self->refused_points, g_array_unref);
  self->refused_points = g_array_copy (self->points);
  g_signal_emit (self, signals[NEEDS_DESIGN], 0, self->proposal.error->message);
}

static void
finish_drag (CstGesture *self)
{
  gboolean is_handled = FALSE;
  gboolean marquee =
    self->drag == DRAG_SELECT && cst_editor_get_tool (self->editor) == CST_TOOL_SELECT;

  if (self->drag == DRAG_STROKE && self->proposal.error)
    g_signal_emit (self, signals[REFUSED], 0, &is_handled);

  end_drag (self);
  if (marquee && !self->keys && cst_point_equal (self->anchor, self->cell))
    cst_editor_set_selection (self->editor, NULL);
  else if (self->proposal.error &&
           g_error_matches (self->proposal.error, CST_ERROR, CST_ERROR_NEEDS_DESIGN))
    offer_design (self);
  else if (!is_handled)
    cst_proposal_accept (&self->proposal, self->editor);

  on_record_changed (self);
}

void
cst_gesture_release (CstGesture *self)
{
  if (self->drag != DRAG_NONE)
    finish_drag (self);
  g_signal_emit (self, signals[RELEASED], 0);
}

void
cst_gesture_pick (CstGesture *self)
{
  const CstDomain *domain = cst_editor_get_domain (self->editor);
  const CstRecord *record = cst_editor_get_record (self->editor);
  CstPaint paint = *cst_editor_get_paint (self->editor);
  CstPoint point;

  self->anchor = self->cell;
  if (paint.plane && find_point (self, &paint, &point))
    paint.value = cst_record_get (record, paint.plane, point);
  else if (domain->pick && cst_size_contains (cst_layout_of (record->id.kind)->size, self->cell))
    paint = domain->pick (record, self->cell, &paint);

  if (paint.brush)
    cst_editor_set_paint (self->editor, paint);
}

gboolean
cst_gesture_cancel (CstGesture *self)
{
  if (self->drag == DRAG_NONE && !self->floating)
    return FALSE;

  g_clear_pointer (&self->floating, cst_clip_free);
  on_record_changed (self);
  return TRUE;
}

void
cst_gesture_float (CstGesture *self, CstClip *clip, CstPasteFlags flags)
{
  g_clear_pointer (&self->floating, cst_clip_free);
  self->floating = clip;
  self->paste_flags = flags;
  restart (self);
}

gboolean
cst_gesture_turn_floating (CstGesture *self, CstTurn turn)
{
  g_autoptr (GError) error = NULL;

  if (!self->floating)
    return FALSE;

  if (!cst_proposal_turn_clip (self->floating, turn, &error))
    cst_editor_say (self->editor, "%s", error->message);
  update (self);
  return TRUE;
}

gboolean
cst_gesture_get_cell (CstGesture *self, CstPoint *cell)
{
  *cell = self->cell;
  return self->hovering;
}

gboolean
cst_gesture_is_dragging (CstGesture *self)
{
  return self->drag != DRAG_NONE;
}

gboolean
cst_gesture_needs_drag (CstGesture *self)
{
  CstStroke stroke = cst_editor_make_stroke (self->editor);

  if (self->drag == DRAG_STROKE)
    return !is_freehand (self) && !places_objects (&stroke) && stroke.shape != CST_SHAPE_FILL;
  if (self->drag == DRAG_SELECT)
    return cst_editor_get_tool (self->editor) == CST_TOOL_SELECT;

  return self->drag != DRAG_NONE;
}

const CstMask *
cst_gesture_get_outline (CstGesture *self)
{
  return &self->proposal.outline;
}

const char *
cst_gesture_get_refusal (CstGesture *self)
{
  return self->proposal.error ? self->proposal.error->message : NULL;
}

void
cst_gesture_redo_in_design (CstGesture *self)
{
  CstDocument *design = cst_document_get_design (cst_editor_get_document (self->editor));
  g_autoptr (GArray) points = g_steal_pointer (&self->refused_points);
  CstStroke stroke;

  if (!design || !points || points->len == 0)
    return;

  cst_editor_set_document (self->editor, design);
  g_object_set (self->editor, "brush", self->refused_paint.brush->name, NULL);
  stroke = cst_editor_make_stroke (self->editor);
  stroke.shape = self->refused_shape;
  propose_points (self, stroke, points);
  cst_proposal_accept (&self->proposal, self->editor);
  cst_editor_reveal (self->editor, g_array_index (points, CstPoint, 0));
}
