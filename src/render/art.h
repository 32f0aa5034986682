/* The game's own tile sheets, decoded on first use. Any thread may draw with them. */
#pragma once

#include "project/project.h"
#include "render/look.h"

/* NULL when the project has no sheets at all. Keeps no reference to the project. */
CstArt *cst_art_new (CstProject *project);
CstArt *cst_art_ref (CstArt *art);
void cst_art_unref (CstArt *art);

/* Once, after a scene has fallen back to built-in art for a missing or damaged part: a new string
 * that says so. Otherwise NULL. */
char *cst_art_take_notice (CstArt *art);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstArt, cst_art_unref)
