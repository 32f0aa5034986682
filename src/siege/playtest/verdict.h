/* A castle's verdict: one siege for each lord on each lane, fought to the end. */
#pragma once

#include <gio/gio.h>

#include "siege/playtest/armies.h"

#define CST_ALL_OF_THEM (-1)

typedef struct {
  CstBesieger lord;
  int lane;
  CstRun run;
} CstTrial;

typedef struct {
  CstTrial trials[CST_N_BESIEGERS * CST_N_LANES];
  int n_trials;
  int outcomes[CST_N_OUTCOMES]; /* how many of each */

  CstRect bounds;   /* of the castle, by which its sides are told */
  guint16 posts;    /* bit N is set when it has oil cauldron N */
  CstTraces traces; /* of all the trials together */
} CstVerdict;

/* @lord and @lane may each be CST_ALL_OF_THEM. Any thread may call this. Free the result with
 * g_free(); it is NULL only when cancelled. */
CstVerdict *cst_verdict_new (const CstRecord *design, const CstArmies *armies, int lord, int lane,
                             GCancellable *cancellable);

/* Whether @original, which may be NULL, is a castle and another one than @design. */
gboolean cst_verdict_can_compare (const CstRecord *design, const CstRecord *original);

/* The gate, tower or breach by which the attackers most likely came in, or NULL. */
const CstEvent *cst_run_find_break_in (const CstRun *run);

/* These give an index of cst_sides; the last two give -1 when there is no such side. */
int cst_verdict_get_side (const CstVerdict *verdict, CstPoint at);
/* Where the castle was taken most often and, among equals, soonest. */
int cst_verdict_find_weakest_side (const CstVerdict *verdict);
/* Where a lane's foot wait. */
int cst_lane_get_side (const CstRecord *design, int lane);
