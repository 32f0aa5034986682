/* The named values of a saved game: the game's own, then those of lords, counties and armies. */
#pragma once

#include "edit/property.h"

extern const CstProperty cst_live_properties[];

/* For a form that shows them before there is a game: words to type, and N_() labels. */
extern const char *const cst_difficulty_names[];
extern const char *const cst_difficulty_labels[];
extern const char *const cst_castle_type_names[];
extern const char *const cst_character_names[];
extern const char *const cst_character_labels[];
