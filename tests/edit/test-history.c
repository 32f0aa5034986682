#include "edit/history.h"
#include "support.h"

#define N_STEPS 40

static void
scribble (CstRecord *record, GRand *random)
{
  gsize size = cst_layout_of (record->id.kind)->total_size;

  for (int run = g_rand_int_range (random, 1, 6); run > 0; run--) {
    gsize start = g_rand_int_range (random, 0, (gint32) size);
    gsize length = g_rand_int_range (random, 1, 300);
    gsize end = MIN (size, start + length);

    for (gsize offset = start; offset < end; offset++)
      record->bytes[offset] = g_rand_int (random);
  }
  record->bytes[size - 1]++;
}

static void
test_every_step_comes_back (void)
{
  for (CstKind kind = 0; kind < CST_N_KINDS; kind++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (kind);
    g_autoptr (CstHistory) history = cst_history_new ();
    g_autoptr (CstRecord) record = cst_record_new ((CstRecordId){ kind, 1 });
    g_autoptr (GPtrArray) states =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cst_record_unref);

    g_ptr_array_add (states, cst_record_copy (record));
    for (int step = 0; step < N_STEPS; step++) {
      scribble (record, random);
      g_assert_true (cst_history_push (history, states->pdata[step], record, "Scribble"));
      g_ptr_array_add (states, cst_record_copy (record));
    }

    for (int step = N_STEPS - 1; step >= 0; step--) {
      g_assert_true (cst_history_undo (history, record));
      g_assert_true (cst_record_equal (record, states->pdata[step]));
    }
    g_assert_false (cst_history_undo (history, record));

    for (int step = 1; step <= N_STEPS; step++) {
      g_assert_true (cst_history_redo (history, record));
      g_assert_true (cst_record_equal (record, states->pdata[step]));
    }
    g_assert_false (cst_history_redo (history, record));
  }
}

static void
test_only_a_change_forgets_the_future (void)
{
  g_autoptr (CstHistory) history = cst_history_new ();
  g_autoptr (CstRecord) blank = test_record ("castle:0");
  g_autoptr (CstRecord) record = cst_record_copy (blank);

  record->castle.frame[7] = 1;
  cst_history_push (history, blank, record, "First");
  cst_history_undo (history, record);

  g_assert_false (cst_history_push (history, blank, record, "Nothing"));
  g_assert_null (cst_history_peek_undo (history));
  g_assert_cmpstr (cst_history_peek_redo (history), ==, "First");

  record->castle.marker[7] = 1;
  g_assert_true (cst_history_push (history, blank, record, "Second"));
  g_assert_cmpstr (cst_history_peek_undo (history), ==, "Second");
  g_assert_null (cst_history_peek_redo (history));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/history/every-step-comes-back", test_every_step_comes_back);
  g_test_add_func ("/history/only-a-change-forgets-the-future",
                   test_only_a_change_forgets_the_future);
  return g_test_run ();
}
