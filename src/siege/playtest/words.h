/* What a playtest's results are called: stable names for scripts, and words for people. */
#pragma once

#include "siege/playtest/assault/assault.h"

typedef struct {
  const char *name;
  const char *label;       /* N_() */
  const char *explanation; /* N_(); only stalls have one */
} CstTerm;

extern const CstTerm cst_outcome_terms[CST_N_OUTCOMES];
extern const CstTerm cst_event_terms[CST_N_EVENT_KINDS];
extern const CstTerm cst_stall_terms[CST_N_STALL_CAUSES];
/* In the order of cst_sides. */
extern const CstTerm cst_side_terms[4];

/* Ends with NULL. */
extern const char *const cst_trace_names[CST_N_TRACES + 1];

/* These are translated. */
const char *cst_playtest_get_caveat (void);
const char *cst_order_get_label (CstOrder order);

/* A new string: minutes and seconds at the game's highest speed, such as "4:05". */
char *cst_ticks_to_string (int ticks);
