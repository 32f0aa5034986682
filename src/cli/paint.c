/* Commands that do what the window's pointer does: strokes, dragging and the clipboard. */
#include "cli/command.h"
#include "exchange/clip-json.h"
#include "exchange/file.h"
#include "siege/markers/deploy.h"

static const char *const shapes[] = {
  [CST_SHAPE_LINE] = "line",
  [CST_SHAPE_RECT] = "rect",
  [CST_SHAPE_ELLIPSE] = "ellipse",
  [CST_SHAPE_FILL] = "fill",
  NULL,
};

static const char *const turns[] = {
  [CST_TURN_NONE] = "none",
  [CST_TURN_FLIP_X] = "flip-x",
  [CST_TURN_FLIP_Y] = "flip-y",
  [CST_TURN_HALF] = "half",
  [CST_TURN_TRANSPOSE] = "transpose",
  [CST_TURN_RIGHT] = "right",
  [CST_TURN_LEFT] = "left",
  [CST_TURN_ANTITRANSPOSE] = "antitranspose",
  NULL,
};

static CstSize
grid_of (const CliCall *call)
{
  return cst_layout_of (call->record->id.kind)->size;
}

static gboolean
read_stroke_options (const CliCall *call, CstStroke *stroke, GError **error)
{
  const char *symmetry = cli_get (call, "symmetry");
  int shape = CST_SHAPE_LINE, county = 0;

  if (!cli_parse_choice (cli_get (call, "shape"), shapes, &shape, error) ||
      !cli_parse_int (cli_get (call, "size"), 1, CST_MAX_BRUSH_SIZE, &stroke->size, error) ||
      !cli_parse_int (cli_get (call, "county"), 1, CST_MAX_COUNTIES, &county, error) ||
      (symmetry && !cst_symmetry_parse (&stroke->symmetry, symmetry, error)))
    return FALSE;
  if ((shape == CST_SHAPE_RECT || shape == CST_SHAPE_ELLIPSE) && stroke->n_points != 2)
    return cst_fail (error, CST_ERROR_USAGE, _ ("The shape “%s” needs two corners"), shapes[shape]);

  stroke->shape = shape;
  stroke->county = county;
  stroke->land_only = cli_has (call, "land-only");
  stroke->flipped = cli_has (call, "flip");
  stroke->isometric = cst_kind_is_isometric (call->record->id.kind) && !cli_has (call, "square");
  return TRUE;
}

/* A wall that lies wholly where a siege's design has none is skipped like any other stroke, and
 * the reason is only told. */
static gboolean
apply_stroke (CliCall *call, const CstStroke *stroke, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (cst_stroke_apply (stroke, call->record, &cause))
    return TRUE;
  if (g_error_matches (cause, CST_ERROR, CST_ERROR_NEEDS_DESIGN) &&
      stroke->paint.brush->style == CST_BRUSH_PATH) {
    cli_tell_refusal (call, cause);
    return TRUE;
  }

  for (const char *const *name = stroke->paint.brush->remedies; name && *name; name++) {
    g_autoptr (CstRecord) mended = cst_stroke_try_with (stroke, *name, call->record);

    if (mended)
      cli_notice (_ ("The brush “%s:%d” would do it: %s"), *name, stroke->paint.value,
                  _ (cst_brush_find (call->domain, *name)->hint));
  }

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

gboolean
cli_stroke (CliCall *call, const char *brush, char **points, GError **error)
{
  CstKind kind = call->record->id.kind;
  g_autofree CstPoint *path = g_new0 (CstPoint, g_strv_length (points));
  CstMask selection;
  CstStroke stroke = {
    .domain = call->domain,
    .points = path,
    .n_points = g_strv_length (points),
    .selection = cli_has (call, "within") || cli_has (call, "except") ? &selection : NULL,
  };

  if (!cst_paint_parse (&stroke.paint, call->domain, kind, brush, error) ||
      !read_stroke_options (call, &stroke, error) ||
      !cli_select (call, cli_get_all (call, "within"), &selection, error))
    return FALSE;

  for (guint i = 0; points[i]; i++)
    if (!cli_parse_point (points[i], cst_paint_grid (&stroke.paint, kind), &path[i], error))
      return FALSE;

  return apply_stroke (call, &stroke, error);
}

static gboolean
run_paint (CliCall *call, GError **error)
{
  return cli_stroke (call, call->rest[0], call->rest + 1, error);
}

static gboolean
run_erase (CliCall *call, GError **error)
{
  if (!cst_brush_find (call->domain, "erase"))
    return cli_fail_unable (call, error);
  return cli_stroke (call, "erase", call->rest, error);
}

static gboolean
run_move (CliCall *call, GError **error)
{
  CstPoint from = { 0 }, to = { 0 };
  CstRect bounds;

  if (!call->domain->move)
    return cli_fail_unable (call, error);
  if (!cli_parse_point (call->rest[0], grid_of (call), &from, error) ||
      !cli_parse_point (call->rest[1], grid_of (call), &to, error))
    return FALSE;
  if (!call->domain->grab (call->record, from, &bounds))
    return cst_fail (error, CST_ERROR_REFUSED, _ ("Nothing that can be moved stands at %d,%d"),
                     from.x, from.y);

  return call->domain->move (call->record, from, cst_point_subtract (to, from), error);
}

static gboolean
run_copy (CliCall *call, GError **error)
{
  gboolean cutting = call->command->needs == CLI_NEEDS_SAVING;
  g_autoptr (GBytes) json = NULL;
  CstClip clip = { call->record };
  const char *output;

  if (!call->domain->paste)
    return cli_fail_unable (call, error);
  output = cli_require_output (call, ".json", error);
  if (!output || !cli_select (call, (const char *const *) call->rest, &clip.mask, error))
    return FALSE;
  if (cst_mask_count (&clip.mask) == 0)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("No cell is selected"));

  json = cst_clip_to_json (&clip);
  if (cutting)
    call->domain->cut (call->record, &clip.mask);
  return cst_file_write (output, json, error);
}

static CstClip *
load_clip (const char *path, GError **error)
{
  g_autoptr (GBytes) json = cst_disk_read (path, CST_JSON_MAX_SIZE, error);
  CstClip *clip = json ? cst_clip_from_json (json, error) : NULL;

  if (json && !clip)
    cst_file_blame (path, error);
  return clip;
}

static CstPoint
corner_of (const CstClip *clip)
{
  CstRect bounds = cst_mask_bounds (&clip->mask);

  return (CstPoint){ bounds.x, bounds.y };
}

static gboolean
turn_clip (CstClip *clip, const char *const *names, GError **error)
{
  const CstDomain *domain = cst_domain_of (clip->record->id.kind);

  for (const char *const *name = names; name && *name; name++) {
    int turn = CST_TURN_NONE;

    if (!domain->turn)
      return cst_fail (error, CST_ERROR_REFUSED, _ ("This clip cannot be turned"));
    if (!cli_parse_choice (*name, turns, &turn, error) || !domain->turn (clip, turn, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
run_paste (CliCall *call, GError **error)
{
  CstPasteFlags flags = cli_has (call, "new-counties") ? CST_PASTE_NEW_COUNTIES : CST_PASTE_DEFAULT;
  g_autoptr (CstClip) clip = NULL;
  CstPoint at;

  if (!call->domain->paste)
    return cli_fail_unable (call, error);
  clip = load_clip (call->rest[0], error);
  if (!clip)
    return FALSE;

  at = corner_of (clip);
  return cli_parse_point (call->rest[1], grid_of (call), &at, error) &&
         turn_clip (clip, cli_get_all (call, "turn"), error) &&
         call->domain->paste (call->record, clip, cst_point_subtract (at, corner_of (clip)), flags,
                              error);
}

static gboolean
run_deploy (CliCall *call, GError **error)
{
  if (!cst_record_id_is_design (call->record->id))
    return cli_fail_unable (call, error);

  cst_markers_deploy (call->record);
  return TRUE;
}

static const CliOption paint_options[] = {
  CLI_OPTIONS_STROKE,
  { "flip", NULL, N_ ("Make a wall face the other way") },
  { "county", "C", N_ ("The county that land painted on sea joins; by default the nearest") },
  { 0 },
};

static const CliOption erase_options[] = { CLI_OPTIONS_STROKE, { 0 } };
static const CliOption copy_options[] = { CLI_OPTION_OUTPUT ("FILE.json"),
                                          CLI_OPTION_EXCEPT,
                                          { 0 } };

static const CliOption paste_options[] = {
  { "turn", "TURN", N_ ("“flip-x”, “flip-y”, “left”, “right” or “half”; may be repeated") },
  { "new-counties", NULL, N_ ("Give the pasted counties free numbers instead of their own") },
  { 0 },
};

const CliCommand cli_paint_commands[] = {
  { "paint", "PATH RECORD BRUSH X,Y [X,Y ...]", N_ ("Paint one stroke"), CLI_NEEDS_SAVING,
    run_paint, paint_options },
  { "erase", "PATH RECORD X,Y [X,Y ...]", N_ ("Erase one stroke"), CLI_NEEDS_SAVING, run_erase,
    erase_options },
  { "move", "PATH RECORD X,Y X,Y", N_ ("Drag an object or a marker from one cell to another"),
    CLI_NEEDS_SAVING, run_move },
  { "copy", "PATH RECORD REGION ...", N_ ("Copy regions, such as 3,4:10,12, to a clip file"),
    CLI_NEEDS_RECORD, run_copy, copy_options },
  { "cut", "PATH RECORD REGION ...", N_ ("Copy regions to a clip file, and clear them"),
    CLI_NEEDS_SAVING, run_copy, copy_options },
  { "paste", "PATH RECORD FILE.json [X,Y]",
    N_ ("Paste a clip with its north-west corner at a cell"), CLI_NEEDS_SAVING, run_paste,
    paste_options },
  { "deploy", "PATH RECORD", N_ ("Place the markers that a castle lacks"), CLI_NEEDS_SAVING,
    run_deploy },
  { 0 },
};
