/* The overlays that show a design's markers. */
#pragma once

#include "edit/overlay.h"

void cst_sketch_markers (const CstRecord *design, const CstRecord *original, CstSketch *sketch);
void cst_sketch_footprints (const CstRecord *design, const CstRecord *original, CstSketch *sketch);
