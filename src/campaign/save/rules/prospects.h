/* The checks on what the game will do to a sound save, and the one fix among them. */
#pragma once

#include "edit/problem.h"

void cst_live_check_split (gconstpointer data, CstReport *report);
void cst_live_check_landless (gconstpointer data, CstReport *report);
void cst_live_fix_landless (CstRecord *record, const CstProblem *problem);
void cst_live_check_rivals (gconstpointer data, CstReport *report);
