/* What the playtest's page and panels share: a castle, the armies, the siege being watched, and the
 * verdict. Sieges are fought in threads. Signals:
 *
 *   armies-changed    or the castle
 *   siege-changed     another siege is watched, or it has been fought to its end
 *   verdict-changed
 *   moved             the time, or the chosen group
 *   notify::playing, notify::speed
 *   reveal (x, y)     bring this cell into view */
#pragma once

#include "render/playtest/tableau.h"
#include "siege/playtest/verdict.h"

#define CST_MAX_SPEED 32

#define CST_TYPE_PLAYTEST (cst_playtest_get_type ())
G_DECLARE_FINAL_TYPE (CstPlaytest, cst_playtest, CST, PLAYTEST, GObject)

/* Nothing else may be called before this. @original may be NULL. The armies that were chosen are
 * kept while the castle's slot is the same. */
void cst_playtest_start (CstPlaytest *self, const CstRecord *design, const CstRecord *original);
/* Gives up what is being worked out, and pauses. */
void cst_playtest_stop (CstPlaytest *self);

/* Getters return what the playtest owns, until its next signal. */
const CstRecord *cst_playtest_get_design (CstPlaytest *self);
const CstArmies *cst_playtest_get_armies (CstPlaytest *self);
void cst_playtest_set_armies (CstPlaytest *self, const CstArmies *armies);

/* NULL while it is being worked out; the original's also when there is no other castle. */
const CstVerdict *cst_playtest_get_verdict (CstPlaytest *self);
const CstVerdict *cst_playtest_get_original_verdict (CstPlaytest *self);

CstBesieger cst_playtest_get_lord (CstPlaytest *self);
int cst_playtest_get_lane (CstPlaytest *self);
/* Plays that siege from its start or, @at_end, shows how it ended. */
void cst_playtest_watch (CstPlaytest *self, CstBesieger lord, int lane, gboolean at_end);
/* The whole of the siege being watched, or NULL while it is being fought. */
const CstRun *cst_playtest_get_run (CstPlaytest *self);
/* The present moment, without traces. */
CstTableau cst_playtest_get_tableau (CstPlaytest *self);

/* In ticks. */
double cst_playtest_get_time (CstPlaytest *self);
void cst_playtest_seek (CstPlaytest *self, double time);
/* While it is playing, goes on by this much of the viewer's time. */
void cst_playtest_pass_time (CstPlaytest *self, gint64 microseconds);
gboolean cst_playtest_is_playing (CstPlaytest *self);
/* Playing from the end starts again. */
void cst_playtest_set_playing (CstPlaytest *self, gboolean playing);

/* @group may be CST_NO_INDEX. */
void cst_playtest_choose_group (CstPlaytest *self, int group);
void cst_playtest_reveal (CstPlaytest *self, CstPoint cell);
