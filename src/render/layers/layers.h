/* The layers turn a record's bytes into tiles. */
#pragma once

#include "render/layers/stack.h"

/* Each fills in the tiles of a scene whose grid is ready. */
void cst_scene_lay_map (CstScene *scene, const CstRecord *record);
void cst_scene_lay_castle (CstScene *scene, const CstRecord *record);
void cst_scene_lay_field (CstScene *scene, const CstRecord *record);
void cst_scene_lay_plane (CstScene *scene, const CstRecord *record, const CstPlane *plane);
void cst_scene_lay_lattice (CstScene *scene, const CstRecord *record);

/* The false colour of a byte in a plane view. */
CstColour cst_plane_colour (const CstPlane *plane, guint8 value);
