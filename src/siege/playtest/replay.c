#include "siege/playtest/replay.h"

#define FIRST_INTERVAL 500
#define MOST_KEPT 64

struct CstReplay {
  GPtrArray *kept; /* CstAssault, one for every interval from tick 0 */
  int interval;
  CstRun run;
  CstAssault *now;
};

static void
thin_out (CstReplay *replay)
{
  for (guint i = 1; i < replay->kept->len; i++)
    g_ptr_array_remove_index (replay->kept, i);
  replay->interval *= 2;
}

CstReplay *
cst_replay_new (const CstRecord *design, const CstSetup *setup, GCancellable *cancellable)
{
  g_autoptr (CstReplay) replay = g_new0 (CstReplay, 1);

  replay->kept = g_ptr_array_new_with_free_func (g_free);
  replay->interval = FIRST_INTERVAL;
  replay->now = cst_assault_new (design, setup);
  while (!cst_assault_is_over (replay->now)) {
    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    if (replay->kept->len == MOST_KEPT)
      thin_out (replay);
    g_ptr_array_add (replay->kept, g_memdup2 (replay->now, sizeof *replay->now));
    cst_assault_advance (replay->now, replay->now->run.ticks + replay->interval);
  }
  replay->run = replay->now->run;
  return g_steal_pointer (&replay);
}

void
cst_replay_free (CstReplay *replay)
{
  g_ptr_array_unref (replay->kept);
  g_free (replay->now);
  g_free (replay);
}

const CstRun *
cst_replay_get_run (const CstReplay *replay)
{
  return &replay->run;
}

const CstAssault *
cst_replay_seek (CstReplay *replay, int tick)
{
  const CstAssault *nearest;

  tick = CLAMP (tick, 0, replay->run.ticks);
  nearest = g_ptr_array_index (replay->kept,
                               MIN ((guint) (tick / replay->interval), replay->kept->len - 1));
  if (replay->now->run.ticks > tick || replay->now->run.ticks < nearest->run.ticks)
    *replay->now = *nearest;
  cst_assault_advance (replay->now, tick);
  return replay->now;
}
