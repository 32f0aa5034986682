/* A user who tries everything in any order. Nothing may crash or warn, and undo must lead back. */
#include "driver.h"
#include "project/fixture.h"

#define QUICK_STEPS 250
#define THOROUGH_STEPS 10000
#define STEPS_PER_FRAME 10
#define OFF_THE_GRID 8

#define CHOOSE(random, items) ((items)[g_rand_int_range (random, 0, G_N_ELEMENTS (items))])

/* Those that write no file and open no dialog. */
static const char *const commands[] = {
  "undo",
  "redo",
  "revert",
  "cut",
  "copy",
  "delete",
  "paste",
  "paste-in-place",
  "paste-as-new",
  "select-all",
  "select-none",
  "select-invert",
  "cancel",
  "pick",
  "step-size(3)",
  "step-size(-5)",
  "turn('left-right')",
  "turn('top-bottom')",
  "turn('right')",
  "flipped",
  "fix(uint32 0)",
  "fix(uint32 3)",
  "fix-all",
  "next-problem",
  "add-county",
  "delete-county",
  "merge-county(byte 2)",
  "renumber-county(byte 1)",
  "toggle-start(byte 1)",
  "toggle-route(byte 6)",
  "deploy",
  "design('castle:3')",
  "place-in-design",
  "zoom(4)",
  "zoom(-4)",
  "zoom-fit",
  "grid",
  "game-art",
  "season('winter')",
  "view('game')",
  "view('game')",
  "view('square')",
  "view('visible')",
  "view('frame')",
  "symmetry('none')",
  "symmetry('left-right')",
  "symmetry('four-fold')",
  "panel('paint')",
  "panel('counties')",
  "panel('details')",
  "panel('cell')",
  "step-record(1)",
};

static void
try_command (Driver *driver, const char *detailed)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed, &name, &target, NULL));
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (driver->window), name));
  g_action_group_activate_action (G_ACTION_GROUP (driver->window), name, target);
}

static void
choose_paint (Driver *driver, GRand *random)
{
  const CstBrush *brushes = cst_editor_get_domain (driver->editor)->brushes;
  const CstLayout *layout = cst_layout_of (driver_record (driver)->id.kind);
  CstPaint paint =
    cst_paint_raw (&layout->planes[g_rand_int_range (random, 0, (int) layout->n_planes)],
                   g_rand_int_range (random, 0, G_MAXUINT8 + 1));
  int n_brushes = 0;
  int chosen;

  while (brushes && brushes[n_brushes].name)
    n_brushes++;
  chosen = g_rand_int_range (random, 0, n_brushes + 1);
  if (brushes && chosen < n_brushes)
    paint =
      (CstPaint){ &brushes[chosen],
                  MAX (g_bit_nth_lsf (brushes[chosen].values, g_rand_int_range (random, -1, 4)),
                       0) };
  cst_editor_set_paint (driver->editor, paint);
  cst_editor_set_tool (driver->editor, g_rand_int_range (random, 0, CST_TOOL_SELECT_SAME + 1));
}

static void
toggle_overlay (Driver *driver, GRand *random)
{
  for (const CstOverlay *overlay = cst_editor_get_domain (driver->editor)->overlays;
       overlay && overlay->id; overlay++) {
    g_autofree char *name = g_strconcat ("overlay-", overlay->id, NULL);

    if (overlay->part == 0 && g_rand_int_range (random, 0, 6) == 0)
      try_command (driver, name);
  }
}

static void
take_step (Driver *driver, CstGesture *gesture, GRand *random)
{
  const GPtrArray *documents = cst_project_get_documents (cst_editor_get_project (driver->editor));
  int side = cst_layout_of (driver_record (driver)->id.kind)->size.width;
  CstPoint cell;
  int roll = g_rand_int_range (random, 0, 100);

  cell.x = g_rand_int_range (random, -OFF_THE_GRID, side + OFF_THE_GRID);
  cell.y = g_rand_int_range (random, -OFF_THE_GRID, side + OFF_THE_GRID);
  cst_gesture_move (gesture, cell, roll % 7 < 4 ? roll % 7 : CST_KEYS_NONE);

  if (roll < 45 && cst_gesture_is_dragging (gesture))
    cst_gesture_release (gesture);
  else if (roll < 45)
    cst_gesture_press (gesture);
  else if (roll < 60)
    choose_paint (driver, random);
  else if (roll < 92)
    try_command (driver, CHOOSE (random, commands));
  else if (roll < 95)
    toggle_overlay (driver, random);
  else
    cst_editor_set_document (
      driver->editor,
      g_ptr_array_index (documents, g_rand_int_range (random, 0, (int) documents->len)));
}

static void
wander (Driver *driver)
{
  CstGesture *gesture = cst_panel_get_gesture (driver_find (driver->window, CST_TYPE_WORKSPACE));
  const GPtrArray *documents = cst_project_get_documents (cst_editor_get_project (driver->editor));
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1);
  g_autofree char *before = fixture_fingerprint (driver->folder);

  for (int step = 1; step <= (g_test_thorough () ? THOROUGH_STEPS : QUICK_STEPS); step++) {
    take_step (driver, gesture, random);
    if (step % STEPS_PER_FRAME == 0)
      driver_settle (driver);
  }
  g_assert_true (driver_is_modified (driver));

  for (guint i = 0; i < documents->len; i++)
    while (cst_document_get_undo_label (g_ptr_array_index (documents, i)))
      cst_document_undo (g_ptr_array_index (documents, i));
  g_assert_false (driver_is_modified (driver));
  fixture_assert_fingerprint (driver->folder, before);
}

static void
test_sample (Driver *driver, gconstpointer data)
{
  wander (driver);
}

static void
test_game (Driver *driver, gconstpointer data)
{
  if (!test_need_game ())
    return;

  g_free (driver->folder);
  driver->folder = test_copy_game ();
  driver_open (driver, "castle:0");
  wander (driver);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/wandering/sample", "map:0", test_sample);
  driver_add ("/wandering/game", NULL, test_game);
  return g_test_run ();
}
