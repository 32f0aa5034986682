/* Where a new map can go, and what the user should know about each slot. */
#pragma once

#include "project/project.h"

/* Borrowed, or NULL. */
CstDocument *cst_project_lookup_map (CstProject *project, guint slot);

/* A new array of guints: the unused slots among 24..39, then the other unused ones that the game
 * would list. */
GArray *cst_project_list_free_slots (CstProject *project);

/* A new string of whole sentences on how the game uses the map in @slot; may be empty. */
char *cst_project_describe_slot (CstProject *project, guint slot);
