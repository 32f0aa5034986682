/* What a player is told beside the game files. A mod's texts stay text in both. Results are new. */
#pragma once

#include "exchange/mods/mod.h"
#include "project/files.h"

#define CST_README_PICTURE "picture.png"

/* Plain text, for @files, which are CstChangedFiles to copy by hand. */
GBytes *cst_readme_new_note (const CstMod *mod, CstEdition edition, const GPtrArray *files);
/* A web page for the zip, which shows CST_README_PICTURE and says how to reach each of the
 * CstModSteps in the game. */
GBytes *cst_readme_new_page (const CstMod *mod, CstEdition edition, const GPtrArray *steps);
/* That picture, in our own art. */
GBytes *cst_readme_new_picture (const GPtrArray *steps);
