/* The pictures of men and engines in a playtest. Each is drawn in scene pixels about the middle of
 * its cell, and outlined so that it reads on any ground. */
#pragma once

#include "render/look.h"
#include "siege/playtest/assault/traits.h"

typedef enum {
  CST_POSE_STAND,
  CST_POSE_STRIDE,
  CST_POSE_PASS,
  CST_POSE_RAISE, /* a weapon, a ram's log or a catapult's arm */
  CST_POSE_STRIKE,
  CST_POSE_LIFT, /* a spade */
  CST_POSE_DIG,
  CST_POSE_FALLEN,
} CstPose;

#define CST_N_POSES (CST_POSE_FALLEN + 1)
#define CST_N_FACINGS 8

typedef struct {
  CstTroop troop;
  CstParty party;
  int facing; /* in cst_around */
  CstPose pose;
} CstFigurine;

/* How far a picture reaches from its origin, each way. */
#define CST_SOLDIER_REACH 48
#define CST_ENGINE_REACH 116

CstColour cst_party_get_colour (CstParty party);
/* Men and pots of oil. */
void cst_draw_soldier (cairo_t *cr, CstFigurine figurine);
void cst_draw_engine (cairo_t *cr, CstFigurine figurine);
