/* The names that the game's own text has for each realm's armies. */
#pragma once

#include "project/project.h"

typedef struct {
  GStrv of[CST_MAX_REALMS + 1]; /* by realm; numbers stand in where the text lacks some */
} CstArmyNames;

/* Replaces what @names holds. */
void cst_army_names_read (CstArmyNames *names, CstProject *project);
void cst_army_names_clear (CstArmyNames *names);
