/* The overlays of a field battle. */
#pragma once

#include "edit/overlay.h"

extern const CstOverlay cst_field_overlays[];
