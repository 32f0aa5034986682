/* What can be wrong with a skirmish's armies, on any ground, and how to mend it. */
#pragma once

#include "edit/domain.h"
#include "siege/model/muster.h"

/* How the game takes a briefing's armies. */
typedef struct {
  CstHandicaps scale;
  gboolean is_siege;
} CstTerms;

#define CST_SIEGE_TERMS ((CstTerms){ CST_HANDICAPS_LISTED, .is_siege = TRUE })

/* NULL unless this is a skirmish castle whose armies are known. */
const CstBriefing *cst_design_get_briefing (const CstRecord *design);

/* The pots of oil that its garrison gets; -1 for a skirmish whose armies are not known. */
int cst_design_count_pots (const CstRecord *design);

/* Translated. */
const char *cst_party_get_label (CstParty party);
const char *cst_handicap_get_label (guint handicap);

/* A problem's subject is the party. */
void cst_briefing_check_empty (const CstBriefing *briefing, CstReport *report);
void cst_briefing_check_figures (const CstBriefing *briefing, CstTerms terms, CstReport *report);
void cst_briefing_check_groups (const CstBriefing *briefing, CstTerms terms, CstReport *report);

/* Gives the party a small army. */
void cst_briefing_fill_army (CstBriefing *briefing, CstParty party);
/* Shrinks both armies alike, by as little as makes their figures and groups fit. FALSE, with
 * nothing changed, when half of them would not. */
gboolean cst_briefing_trim_armies (CstBriefing *briefing, CstTerms terms);
