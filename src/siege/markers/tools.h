/* Markers as the user handles them: brushes, and what picking and dragging need. */
#pragma once

#include <glib/gi18n-lib.h>

#include "edit/domain.h"
#include "siege/markers/deploy.h"

/* Places a marker of the kind in the brush's detail at each point. Mirror images get none. */
gboolean cst_markers_paint (CstRecord *design, const CstStroke *stroke, GError **error);

/* A domain's grab and move, for markers alone. A marker is held by its stored point, and a
 * cauldron also by its archer. */
gboolean cst_markers_grab (const CstRecord *design, CstPoint at, CstRect *bounds);
gboolean cst_markers_move (CstRecord *design, CstPoint at, CstPoint offset, GError **error);
/* The one of @brushes that would place the marker at @at, or NULL. */
const CstBrush *cst_markers_pick (const CstRecord *design, CstPoint at, const CstBrush *brushes);

/* clang-format off */
#define CST_MARKER_BRUSH(name, label, hint, group, kind) \
  { name, label, hint, group, CST_BRUSH_OBJECT, cst_markers_paint, kind, .footprint = { 1, 1 } }

/* The rows for a table of brushes. */
#define CST_MARKER_BRUSHES \
  { "oil", N_("Oil Cauldron"), \
    N_("Sets a pot of oil and its archers on the wall that you click"), \
    N_("Defenders"), CST_BRUSH_OBJECT, cst_markers_paint, CST_MARKER_OIL, .footprint = { 1, 1 }, \
    .aim = cst_marker_aim_oil }, \
  CST_MARKER_BRUSH ("garrison", N_("Garrison Start"), \
    N_("Sets one of the four places where the defenders begin"), \
    N_("Defenders"), CST_MARKER_GARRISON), \
  CST_MARKER_BRUSH ("patrol", N_("Patrol Post"), \
    N_("Adds a stop to the round of the macemen and swordsmen"), \
    N_("Defenders"), CST_MARKER_PATROL), \
  CST_MARKER_BRUSH ("reserve", N_("Reserve Post"), \
    N_("Sets where the knights wait"), \
    N_("Defenders"), CST_MARKER_RESERVE), \
  CST_MARKER_BRUSH ("spare", N_("Spare Post"), \
    N_("Adds a post that the game stores but is not known to use"), \
    NULL, CST_MARKER_SPARE), \
  CST_MARKER_BRUSH ("attacker", N_("Attackers’ Start"), \
    N_("Sets one of the twelve places where the attackers begin"), \
    N_("Attackers"), CST_MARKER_ATTACKER), \
  CST_MARKER_BRUSH ("infantry", N_("Infantry Point"), \
    N_("Sets where the foot soldiers wait in one of the four lanes of attack"), \
    N_("Attackers"), CST_MARKER_INFANTRY), \
  CST_MARKER_BRUSH ("archers", N_("Firing Point"), \
    N_("Sets where the archers shoot from in one of the four lanes of attack"), \
    N_("Attackers"), CST_MARKER_ARCHERS), \
  CST_MARKER_BRUSH ("staging", N_("Staging Point"), \
    N_("Sets where knights and siege towers gather in one of the four lanes of attack"), \
    N_("Attackers"), CST_MARKER_STAGING), \
  CST_MARKER_BRUSH ("catapult", N_("Catapult Position"), \
    N_("Sets where the catapults stand in one of the four lanes of attack"), \
    N_("Attackers"), CST_MARKER_CATAPULT), \
  CST_MARKER_BRUSH ("ram", N_("Ram’s Target"), \
    N_("Sets where the battering ram heads, just behind the gate"), \
    N_("Attackers"), CST_MARKER_RAM)
/* clang-format on */
