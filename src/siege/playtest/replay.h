/* A siege that has been fought to its end, and can be shown at any tick. It keeps a bounded number
 * of earlier states, and fights on from the nearest. */
#pragma once

#include <gio/gio.h>

#include "siege/playtest/assault/assault.h"

typedef struct CstReplay CstReplay;

/* Any thread may make one. NULL only when cancelled. */
CstReplay *cst_replay_new (const CstRecord *design, const CstSetup *setup,
                           GCancellable *cancellable);
void cst_replay_free (CstReplay *replay);

/* Of the whole siege. */
const CstRun *cst_replay_get_run (const CstReplay *replay);
/* The state at @tick, or at the nearer end. It is the replay's, and the next seek changes it. */
const CstAssault *cst_replay_seek (CstReplay *replay, int tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstReplay, cst_replay_free)
