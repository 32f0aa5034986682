/* The sample's skirmishes: a file of field battles, and the names and armies of its castles. */
#pragma once

#include "edit/record.h"
#include "store/stage.h"

/* Stages the blank files that the two functions below write into. */
void cst_sample_add_battle_files (CstStage *stage);

gboolean cst_sample_add_fields (CstStage *stage, GError **error);
/* Gives a skirmish castle a name, and armies that suit its slot. */
void cst_sample_brief_castle (CstRecord *skirmish);
