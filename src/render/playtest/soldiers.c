/* A soldier faces east with his feet at the origin, and is mirrored to face west. */
#include "render/playtest/parts.h"

#define FEET 9.0 /* below the middle of the cell */
#define OUTLINE 0.9

#define SKIN 0xF0C49AFFu
#define HOSE 0x5A4636FFu
#define WOOD 0xB98A4EFFu
#define STRAW 0xEBCB6BFFu
#define IRON 0x7D858FFFu
#define STEEL CST_STEEL_COLOUR
#define WHITE 0xFAF6ECFFu
#define HORSE 0xF1EBDDFFu

#define PARTS(...) ((const CstPart[]){ __VA_ARGS__, { 0 } })

typedef struct {
  const CstPart *gear;   /* over the body */
  const CstPart *weapon; /* held at the origin, and pointing up */
  double angles[3];      /* of that, clockwise: at rest, raised and striking */
} Kit;

/* clang-format off */
static const CstPart *const legs[] = {
  PARTS ({ "M-2.6 -9 L-3 -1 M2.6 -9 L3 -1", HOSE, 3.6 }),
  PARTS ({ "M-1.5 -9 L-6.5 -1.5 M1.5 -9 L6 -1.5", HOSE, 3.6 }),
  PARTS ({ "M-1 -9 L-1 -1 M1.5 -9 L3.5 -5.5 L1.5 -3", HOSE, 3.6 }),
};

static const CstPart *const hooves[] = {
  PARTS ({ "M-11 -9 L-11 -1 M-7 -9 L-7 -1 M7 -9 L7 -1 M11 -9 L11 -1", HORSE, 2.6 }),
  PARTS ({ "M-11 -9 L-17 -3 M-7 -9 L-11 -2 M7 -9 L12 -2 M11 -9 L17 -4", HORSE, 2.6 }),
  PARTS ({ "M-11 -9 L-8 -2 M-7 -9 L-3 -3 M7 -9 L3 -2 M11 -9 L8 -3", HORSE, 2.6 }),
};

static const CstPart *const horse = PARTS (
  { "M-13 -16 C-19 -16 -18 -10 -20 -7", HOSE, 2.6 },
  { "M7 -15 L11 -26 L13 -29 L14.5 -25.5 L21.5 -20 L20 -17 L15 -18.5 L13 -11 Z", HORSE },
  { "M-14 -14 C-13 -19 -6 -18 0 -17 L9 -19 L14.5 -15 L14 -6 L-14.5 -6 Z", CST_LIVERY },
  { "M-13.6 -7.4 L13.2 -7.4", WHITE, 1.4 });

static const CstPart *const body = PARTS (
  { "M-6 -19.5 C-3.5 -22.5 3.5 -22.5 6 -19.5 L7.6 -7.5 C3 -5.6 -3 -5.6 -7.6 -7.5 Z", CST_LIVERY },
  { "O0.6 -25 4.7", SKIN });

static const CstPart *const spade = PARTS (
  { "M0 6 L0 -11", WOOD, 1.8 },
  { "M-3 -10 L3 -10 L3 -15 L0 -18.5 L-3 -15 Z", IRON });

static const CstPart *const pot = PARTS (
  { "M-9 -12 L-11 0 M9 -12 L11 0", HOSE, 2.4 },
  { "M-5 0 C-8 -3 -3 -6 0 -9 C3 -6 8 -3 5 0 Z", 0xFFB12EFF },
  { "M-12 -19 L12 -19 C15 0 -15 0 -12 -19 Z", 0x40444CFF },
  { "M-10.6 -12 C-4 -9.4 4 -9.4 10.6 -12", CST_LIVERY_LIGHT, 2.6 },
  { "M-12 -19 C-12 -25 12 -25 12 -19 C12 -14.5 -12 -14.5 -12 -19 Z", 0xF59322FF },
  { "O-3.5 -20 1.3 O4 -19.4 0.9", 0xFFE27AFF });

static const Kit kits[CST_N_FOOT_AND_HORSE] = {
  [CST_TROOP_PEASANTS] = {
    PARTS ({ "M-7.5 -26.5 L8.5 -26.5 L0.5 -32.5 Z", STRAW }),
    PARTS ({ "M0 10 L0 -13", WOOD, 1.7 },
           { "M-3.4 -20 C-3.4 -11 3.4 -11 3.4 -20 M0 -13 L0 -21", IRON, 1.3 }),
    { 0.1, 0.5, 1.5 } },
  [CST_TROOP_CROSSBOWS] = {
    PARTS ({ "M-7 -26 L-4 -28 C-3.5 -32.5 4.7 -32.5 5.2 -28 L8.2 -26 Z", STEEL }),
    PARTS ({ "M0 7 L0 -9", WOOD, 2.6 }, { "M-6.5 -4 C-4 -10 4 -10 6.5 -4", STEEL, 1.7 }),
    { 0.7, 1.5, 1.3 } },
  [CST_TROOP_MACES] = {
    PARTS ({ "M-4.6 -22.5 C-7 -33 6.5 -33 5.5 -26.4 L-1 -26.4 Z", IRON },
           { "O-4.5 -13.5 4.6", WOOD }, { "O-4.5 -13.5 1", STEEL }),
    PARTS ({ "M0 2 L0 -10", WOOD, 2 },
           { "M0 -18.5 L1.6 -15.2 L5 -13.6 L1.6 -11.8 L0 -8.6 L-1.6 -11.8 L-5 -13.6 L-1.6 -15.2 Z "
             "O0 -13.6 3", STEEL }),
    { 0.4, -0.7, 1.7 } },
  [CST_TROOP_SWORDS] = {
    PARTS ({ "M-4.6 -22.5 C-6 -29 -3 -32 0.6 -34 C4 -32 5.6 -29 5.6 -26.4 L-1 -26.4 Z", STEEL },
           { "M-10 -20 L0 -20 C0.5 -12 -2 -8 -5 -5 C-8 -8 -10.5 -12 -10 -20 Z", WHITE },
           { "M-5 -18.4 L-5 -8.4 M-8.4 -15.4 L-1.6 -15.4", CST_LIVERY, 1.6 }),
    PARTS ({ "M-1.3 -2 L-1.3 -16 L0 -19 L1.3 -16 L1.3 -2 Z", STEEL },
           { "M-3.2 -2 L3.2 -2", STRAW, 1.5 }),
    { 0.3, -0.7, 1.7 } },
  [CST_TROOP_PIKES] = {
    PARTS ({ "M-7 -28 C-5 -26.5 -4 -27 -4 -28 C-2 -35 3.2 -35 5.2 -28 C5.2 -27 6.2 -26.5 8.2 -28 "
             "C6 -24.6 -5 -24.6 -7 -28 Z", STEEL },
           { "M-4.4 -19.6 L4.4 -19.6 L4 -12.6 L-4 -12.6 Z", STEEL }),
    PARTS ({ "M0 12 L0 -24", WOOD, 1.6 }, { "M0 -31 L2.2 -24.6 L0 -22.6 L-2.2 -24.6 Z", STEEL }),
    { 0.05, 1, 1.5 } },
  [CST_TROOP_ARCHERS] = {
    PARTS ({ "M-5 -21 C-7 -27 -5 -30 -8 -33.5 C1 -33 6 -30.5 5.6 -26.6 L-1 -26.6 Z", CST_LIVERY_DARK },
           { "M-6 -11 L-9.4 -21", WOOD, 2.6 }),
    PARTS ({ "M-11 1 L11 1", WHITE, 0.3 }, { "M-11.5 1 C-6 -7.5 6 -7.5 11.5 1", STRAW, 1.8 }),
    { 1.6, 1.15, 1.3 } },
  [CST_TROOP_KNIGHTS] = {
    PARTS ({ "M0 -31 C-2 -37 -8 -36 -9 -31", CST_LIVERY_LIGHT, 2.6 },
           { "M-4.2 -21 L-4.2 -30.5 L5.4 -30.5 L5.8 -21 Z", STEEL },
           { "M1.4 -26.6 L5 -26.6", CST_OUTLINE_COLOUR, 0.4 },
           { "M-8 -19 L1 -19 C1 -12 -1 -9 -3.5 -7 C-6 -9 -8 -12 -8 -19 Z", WHITE }),
    PARTS ({ "M0 6 L0 -22", WHITE, 1.7 }, { "M0 -21 L-8 -18 L0 -15 Z", CST_LIVERY_LIGHT }),
    { 0.25, 1, 1.55 } },
};
/* clang-format on */

static void
draw_parts (cairo_t *cr, const CstPart *parts, CstParty party)
{
  for (const CstPart *part = parts; part->path; part++) {
    cst_part_paint (cr, part, CST_OUTLINE_COLOUR, OUTLINE);
    cst_part_paint (cr, part, cst_part_get_colour (part, party), 0);
  }
}

static void
draw_hand (cairo_t *cr, CstFigurine figurine)
{
  const Kit *kit = &kits[figurine.troop];
  gboolean digs = figurine.pose == CST_POSE_LIFT || figurine.pose == CST_POSE_DIG;
  int swing = figurine.pose == CST_POSE_RAISE ? 1 : figurine.pose == CST_POSE_STRIKE ? 2 : 0;

  cairo_translate (cr, 7.5 + swing, -14.5);
  if (digs)
    cairo_rotate (cr, figurine.pose == CST_POSE_DIG ? 2.5 : 1.2);
  else
    cairo_rotate (cr, kit->angles[swing]);
  draw_parts (cr, digs ? spade : kit->weapon, figurine.party);
  draw_parts (cr, PARTS ({ "O0 0 1.7", SKIN }), figurine.party);
}

/* The disc that he stands on tells the sides apart when he is too small for anything else. */
static void
draw_base (cairo_t *cr, CstFigurine figurine)
{
  double across = figurine.troop == CST_TROOP_KNIGHTS ? 17 : 12;

  cst_trace_oval (cr, 2, 0.5, across + 1.5, 6.5);
  cst_fill_in (cr, CST_SHADOW_COLOUR);
  cst_trace_oval (cr, 0, -1, across, 5.5);
  cst_fill_in (cr, cst_colour_with_alpha (cst_party_get_colour (figurine.party), 0xB0));
}

void
cst_draw_soldier (cairo_t *cr, CstFigurine figurine)
{
  int gait = figurine.pose <= CST_POSE_PASS ? figurine.pose : figurine.pose == CST_POSE_STRIKE;

  cairo_translate (cr, 0, FEET);
  if (figurine.pose != CST_POSE_FALLEN)
    draw_base (cr, figurine);
  if (figurine.facing > CST_N_FACINGS / 2)
    cairo_scale (cr, -1, 1);
  if (figurine.pose == CST_POSE_FALLEN) {
    cairo_translate (cr, 13, -5);
    cairo_rotate (cr, -1.45);
  }

  if (figurine.troop == CST_TROOP_OIL) {
    draw_parts (cr, pot, figurine.party);
    return;
  }
  draw_parts (cr, figurine.troop == CST_TROOP_KNIGHTS ? hooves[gait] : legs[gait], figurine.party);
  if (figurine.troop == CST_TROOP_KNIGHTS) {
    draw_parts (cr, horse, figurine.party);
    cairo_translate (cr, -1, -9.5);
    cairo_scale (cr, 0.88, 0.88);
  }
  cairo_translate (cr, 0, figurine.pose == CST_POSE_PASS ? -1 : 0);
  draw_parts (cr, body, figurine.party);
  draw_parts (cr, kits[figurine.troop].gear, figurine.party);
  draw_hand (cr, figurine);
}
