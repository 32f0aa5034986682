/* A playtest in plain words, for the window and the command line alike. All results are new. */
#pragma once

#include "edit/domain.h"
#include "siege/playtest/verdict.h"

/* Such as "Taken in 12 of 16 sieges, held in 3, stalled in 1". */
char *cst_verdict_dup_headline (const CstVerdict *verdict);
/* The same, marked as the original castle's. */
char *cst_verdict_dup_comparison (const CstVerdict *original);
/* An array of CstFacts. Every verdict has the same labels, in the same order. */
GArray *cst_verdict_describe (const CstVerdict *verdict);
/* Such as "Siege tower · West", or a dash when they never broke in. */
char *cst_verdict_dup_break_in (const CstVerdict *verdict, const CstRun *run);

/* How large they are, and what the game would make of them if nobody watched. */
char *cst_armies_describe (const CstArmies *armies, CstRecordId design);
/* Such as "Attackers: Swordsmen"; and a few lines on its strength, orders and doings. */
char *cst_group_dup_title (const CstGroup *group);
char *cst_group_describe (const CstAssault *assault, const CstGroup *group);

/* The trials that stalled for one cause at about one place. */
typedef struct {
  const CstTrial *first;
  int count;
} CstStallCount;

/* An array of those, the commonest first. It borrows from @verdict. */
GArray *cst_verdict_list_stalls (const CstVerdict *verdict);
