#include "edit/history.h"

/* An offset in the top 24 bits and the XOR of the old and new byte below, so that applying a
 * change twice takes it back. */
typedef guint32 Change;

typedef struct {
  GRefString *label;
  Change *changes;
  guint n_changes;
} Step;

struct CstHistory {
  GArray *steps;
  guint n_done;
};

static void
clear_step (gpointer data)
{
  Step *step = data;

  g_ref_string_release (step->label);
  g_free (step->changes);
}

static Step *
step_at (const CstHistory *history, guint position)
{
  return &g_array_index (history->steps, Step, position);
}

static void
toggle_step (const Step *step, CstRecord *record)
{
  for (guint i = 0; i < step->n_changes; i++)
    record->bytes[step->changes[i] >> 8] ^= (guint8) step->changes[i];
}

CstHistory *
cst_history_new (void)
{
  CstHistory *history = g_new0 (CstHistory, 1);

  history->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (history->steps, clear_step);
  return history;
}

void
cst_history_free (CstHistory *history)
{
  g_array_unref (history->steps);
  g_free (history);
}

gboolean
cst_history_push (CstHistory *history, const CstRecord *before, const CstRecord *after,
                  const char *label)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  gsize size = cst_layout_of (before->id.kind)->total_size;
  Step step;

  for (gsize offset = 0; offset < size; offset++) {
    if (before->bytes[offset] != after->bytes[offset]) {
      Change change = (Change) offset << 8 | (before->bytes[offset] ^ after->bytes[offset]);

      g_array_append_val (changes, change);
    }
  }
  if (changes->len == 0)
    return FALSE;

  step = (Step){ g_ref_string_new_intern (label),
                 g_memdup2 (changes->data, changes->len * sizeof (Change)), changes->len };
  g_array_set_size (history->steps, history->n_done++);
  g_array_append_val (history->steps, step);
  return TRUE;
}

const char *
cst_history_peek_undo (const CstHistory *history)
{
  return history->n_done > 0 ? step_at (history, history->n_done - 1)->label : NULL;
}

const char *
cst_history_peek_redo (const CstHistory *history)
{
  return history->n_done < history->steps->len ? step_at (history, history->n_done)->label : NULL;
}

guint
cst_history_get_length (const CstHistory *history)
{
  return history->steps->len;
}

guint
cst_history_get_position (const CstHistory *history)
{
  return history->n_done;
}

const char *
cst_history_get_label (const CstHistory *history, guint step)
{
  g_return_val_if_fail (step < history->steps->len, NULL);

  return step_at (history, step)->label;
}

gboolean
cst_history_undo (CstHistory *history, CstRecord *record)
{
  if (!cst_history_peek_undo (history))
    return FALSE;

  toggle_step (step_at (history, --history->n_done), record);
  return TRUE;
}

gboolean
cst_history_redo (CstHistory *history, CstRecord *record)
{
  if (!cst_history_peek_redo (history))
    return FALSE;

  toggle_step (step_at (history, history->n_done++), record);
  return TRUE;
}
