/* Builds a design over again, turned or in the other material. Frames cannot be copied for either:
 * a mirrored wall would be lit from the wrong side, and stone's frames mean other things in wood.
 */
#pragma once

#include "edit/symmetry.h"
#include "siege/markers/markers.h"

/* Replaces all of @design with @source, turned about the middle of the field and in @design's own
 * material. Gates go on facing south, and move to another wall if they must. Refused when
 * something has no counterpart or no room. */
gboolean cst_convert_design (CstRecord *design, const CstRecord *source, CstTurn turn,
                             GError **error);

/* Places the marker, or as near as there is room; a marker with no room nearby is dropped. */
void cst_convert_marker (CstCastle *castle, CstMarker marker);
