#include "edit/stroke.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "edit/domain.h"
#include "format/error.h"

static gboolean
is_on_lattice (const CstStroke *stroke)
{
  const CstPlane *plane = stroke->paint.plane;

  return plane ? plane->size.width != plane->size.height : stroke->paint.brush->on_lattice;
}

static CstRect
corners_of (const CstStroke *stroke)
{
  return cst_rect_between (stroke->points[0], stroke->points[stroke->n_points - 1]);
}

/* Steps along whichever axis has fallen behind the true line. */
static void
extend_path (GArray *path, CstPoint to)
{
  CstPoint at, span, done = { 0 };

  if (path->len == 0) {
    g_array_append_val (path, to);
    return;
  }

  at = g_array_index (path, CstPoint, path->len - 1);
  span = (CstPoint){ ABS (to.x - at.x), ABS (to.y - at.y) };
  while (!cst_point_equal (at, to)) {
    if ((2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x) {
      at.x += to.x > at.x ? 1 : -1;
      done.x++;
    } else {
      at.y += to.y > at.y ? 1 : -1;
      done.y++;
    }
    g_array_append_val (path, at);
  }
}

/* How many cells at each end of row @y of @box lie outside the ellipse that fills it. */
static int
ellipse_inset (CstRect box, int y)
{
  double height = (2.0 * (y - box.y) + 1 - box.height) / box.height;
  int inset = (int) (box.width * (1 - sqrt (1 - height * height)) / 2 + 0.5);

  return MIN (inset, (box.width - 1) / 2);
}

static int
row_inset (CstShape shape, CstRect box, int y)
{
  return shape == CST_SHAPE_ELLIPSE ? ellipse_inset (box, y) : 0;
}

/* Down the east side and up the west, turning every corner on the inside. */
static void
trace_outline (GArray *path, CstShape shape, CstRect box)
{
  int east = box.x + box.width - 1;
  int south = box.y + box.height - 1;
  int inset = row_inset (shape, box, box.y);

  extend_path (path, (CstPoint){ box.x + inset, box.y });
  for (int y = box.y; y <= south; y++) {
    int next = row_inset (shape, box, MIN (y + 1, south));

    extend_path (path, (CstPoint){ east - inset, y });
    extend_path (path, (CstPoint){ east - row_inset (shape, box, y), y });
    inset = MAX (row_inset (shape, box, y), next);
    extend_path (path, (CstPoint){ east - inset, y });
  }
  for (int y = south; y >= box.y; y--) {
    int next = row_inset (shape, box, MAX (y - 1, box.y));

    extend_path (path, (CstPoint){ box.x + inset, y });
    extend_path (path, (CstPoint){ box.x + row_inset (shape, box, y), y });
    inset = MAX (row_inset (shape, box, y), next);
    extend_path (path, (CstPoint){ box.x + inset, y });
  }
}

GArray *
cst_stroke_trace (const CstStroke *stroke)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (CstPoint));

  if (stroke->shape == CST_SHAPE_RECT || stroke->shape == CST_SHAPE_ELLIPSE)
    trace_outline (path, stroke->shape, corners_of (stroke));
  else
    for (guint i = 0; i < stroke->n_points; i++)
      extend_path (path, stroke->points[i]);

  return path;
}

static void
cover_area (CstMask *covered, CstShape shape, CstRect box)
{
  for (int y = box.y; y < box.y + box.height; y++) {
    int inset = row_inset (shape, box, y);

    cst_mask_add_rect (covered, (CstRect){ box.x + inset, y, box.width - 2 * inset, 1 });
  }
}

/* A tip is round once it is large enough to have corners to lose. A lattice row is half a cell
 * high, so there it takes twice the rows. */
static void
cover_path (CstMask *covered, const CstStroke *stroke)
{
  g_autoptr (GArray) path = cst_stroke_trace (stroke);
  int width = MAX (stroke->size, 1);
  int height = is_on_lattice (stroke) ? 2 * width - 1 : width;

  for (guint i = 0; i < path->len; i++) {
    CstPoint at = g_array_index (path, CstPoint, i);

    cover_area (covered, width > 3 ? CST_SHAPE_ELLIPSE : CST_SHAPE_RECT,
                (CstRect){ at.x - (width - 1) / 2, at.y - (height - 1) / 2, width, height });
  }
}

static void
cover_fill (CstMask *covered, const CstStroke *stroke, const CstRecord *record,
            const CstMask *selection)
{
  for (guint i = 0; i < stroke->n_points; i++) {
    CstMask region;

    cst_domain_select_like (stroke->domain, record, &stroke->paint, stroke->points[i], &region);
    if (selection)
      cst_mask_combine (&region, selection, CST_COMBINE_INTERSECT);
    cst_mask_keep_joined (&region, stroke->points[i]);
    cst_mask_combine (covered, &region, CST_COMBINE_ADD);
  }
}

/* A selection lies on the record's own grid, and so has no hold on the lattice. */
static const CstMask *
selection_of (const CstStroke *stroke)
{
  return is_on_lattice (stroke) ? NULL : stroke->selection;
}

void
cst_stroke_cover (const CstStroke *stroke, const CstRecord *record, CstMask *covered)
{
  const CstMask *selection = selection_of (stroke);

  cst_mask_init (covered, cst_paint_grid (&stroke->paint, record->id.kind));
  if (stroke->shape == CST_SHAPE_FILL)
    cover_fill (covered, stroke, record, selection);
  else if (stroke->shape == CST_SHAPE_LINE || stroke->paint.brush->style == CST_BRUSH_PATH)
    cover_path (covered, stroke);
  else
    cover_area (covered, stroke->shape, corners_of (stroke));

  if (selection)
    cst_mask_combine (covered, selection, CST_COMBINE_INTERSECT);
}

void
cst_stroke_cover_images (const CstStroke *stroke, const CstRecord *record, CstMask *covered)
{
  CstTurn turns[CST_MAX_IMAGES];
  guint n_images = cst_symmetry_turns (stroke->symmetry, stroke->isometric, turns);
  CstMask first;

  cst_stroke_cover (stroke, record, &first);
  *covered = first;
  for (guint i = 1; i < n_images; i++) {
    CstMask image = first;

    cst_turn_mask (turns[i], &image);
    cst_mask_combine (covered, &image, CST_COMBINE_ADD);
  }
  if (selection_of (stroke))
    cst_mask_combine (covered, stroke->selection, CST_COMBINE_INTERSECT);
}

static void
paint_raw (const CstStroke *stroke, CstRecord *record)
{
  CstMask covered;

  cst_stroke_cover_images (stroke, record, &covered);
  for (CstPoint at = { 0 }; at.y < covered.size.height; at.y++)
    for (at.x = 0; at.x < covered.size.width; at.x++)
      if (cst_mask_get (&covered, at))
        cst_record_set (record, stroke->paint.plane, at, (guint8) stroke->paint.value);
}

static gboolean
validate (const CstStroke *stroke, CstKind kind, GError **error)
{
  CstSize grid = cst_paint_grid (&stroke->paint, kind);

  if (stroke->n_points == 0)
    return cst_fail (error, CST_ERROR_USAGE, _ ("A stroke needs at least one point"));
  if (stroke->size < 0 || stroke->size > CST_MAX_BRUSH_SIZE)
    return cst_fail (error, CST_ERROR_USAGE, _ ("The brush size must be from 1 to %d"),
                     CST_MAX_BRUSH_SIZE);

  for (guint i = 0; i < stroke->n_points; i++)
    if (!cst_size_contains (grid, stroke->points[i]))
      return cst_fail (error, CST_ERROR_USAGE, _ ("The point %d,%d is outside the %d×%d grid"),
                       stroke->points[i].x, stroke->points[i].y, grid.width, grid.height);

  return TRUE;
}

gboolean
cst_stroke_apply (const CstStroke *stroke, CstRecord *record, GError **error)
{
  g_autoptr (CstRecord) before = NULL;

  if (!validate (stroke, record->id.kind, error) || !cst_record_check_editable (record, error))
    return FALSE;

  if (stroke->paint.plane) {
    paint_raw (stroke, record);
    return TRUE;
  }

  before = cst_record_copy (record);
  if (stroke->domain->paint (record, stroke, error))
    return TRUE;

  memcpy (record->bytes, before->bytes, cst_layout_of (record->id.kind)->total_size);
  return FALSE;
}

CstRecord *
cst_stroke_try_with (const CstStroke *stroke, const char *remedy, const CstRecord *record)
{
  g_autoptr (CstRecord) copy = cst_record_copy (record);
  CstStroke other = *stroke;

  other.paint.brush = cst_brush_find (stroke->domain, remedy);
  return cst_stroke_apply (&other, copy, NULL) ? g_steal_pointer (&copy) : NULL;
}
