/* The game's two structure tables, drawn as the sheets are laid out: one letter to a frame. */
#include "siege/model/cell.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
static const char sheets[][256 + 1] = {
  [CST_MATERIAL_WOOD] =
  /* 0123456789ABCDEF */
    "F==.PPPPPP...HHH" /* 00 */
    "..PPwwwwwwPP.HHH" /* 10 */
    ".PPwwbbbbwwPPHHH" /* 20 */
    ".Pwwb....bwwP..." /* 30 */
    "PPwb.BtBPPbwPP.." /* 40 */
    "Pwb.SBtBPPPbwP.." /* 50 */
    "Pwb.wBBBwPPbwP.." /* 60 */
    "PwbwwwGGGG.bwP.." /* 70 */
    "Pwbwww____.bwP.." /* 80 */
    "PwwbbsxxxxbwwP.." /* 90 */
    ".PwwbbPPPbwwP..." /* A0 */
    ".PPwwbbbbwwPP..." /* B0 */
    "..PPwwwwwwPP...." /* C0 */
    "....PPPPPP......" /* D0 */
    "BBBB.........,~g" /* E0 */
    "....bbbbwwwwPPPP" /* F0 */,
  [CST_MATERIAL_STONE] =
    "F==.SBB.BBBB.P.B" /* 00 */
    "TT..SB.BttttB.B." /* 10 */
    "TT..SBBttttttB.." /* 20 */
    "HHHHSBBttBBttB.." /* 30 */
    "HHHH..BttBBttB.." /* 40 */
    "PwPPP.BttttttB.." /* 50 */
    "wwwwww.BttttB..." /* 60 */
    "Pwwwww..BBBB...." /* 70 */
    "PwwwPw.........." /* 80 */
    "PPwwPB.........." /* 90 */
    "www.DDDDtBBBGGGG" /* A0 */
    "ssss...ttttt____" /* B0 */
    "=======Bttttxxxx" /* C0 */
    ".......BtttBoooo" /* D0 */
    "OOAAAAA.BttB.,~g" /* E0 */
    "................" /* F0 */,
};
/* clang-format on */

static const CstTile legend[128] = {
  ['g'] = { CST_TILE_GRASS },
  [','] = { CST_TILE_SHADE },
  ['.'] = { CST_TILE_GROUND },
  ['~'] = { CST_TILE_MOAT, CST_HEIGHT_GROUND, CST_CELL_IMPASSABLE, CST_SURFACE_MOAT },
  ['b'] = { CST_TILE_BANK, CST_HEIGHT_STEP },
  ['s'] = { CST_TILE_STAIRS, CST_HEIGHT_STEP },
  ['w'] = { CST_TILE_WALK, CST_HEIGHT_WALL },
  ['P'] = { CST_TILE_PARAPET, CST_HEIGHT_WALL, CST_CELL_IMPASSABLE },
  ['S'] = { CST_TILE_LADDER, CST_HEIGHT_LADDER },
  ['t'] = { CST_TILE_TOWER, CST_HEIGHT_TOWER },
  ['B'] = { CST_TILE_BATTLEMENT, CST_HEIGHT_TOWER, CST_CELL_IMPASSABLE },
  ['T'] = { CST_TILE_TURRET, CST_HEIGHT_LADDER, CST_CELL_OVERHEAD },
  ['F'] = { CST_TILE_FLAG, CST_HEIGHT_TOWER, CST_CELL_VICTORY, CST_SURFACE_KEEP },
  ['H'] = { CST_TILE_HOUSE, CST_HEIGHT_WALL, CST_CELL_IMPASSABLE, CST_SURFACE_HOUSE },
  ['G'] = { CST_TILE_GATE, CST_HEIGHT_STEP, CST_CELL_GATE | CST_CELL_OVERHEAD, CST_SURFACE_GATE },
  ['_'] = { CST_TILE_THRESHOLD },
  ['D'] = { CST_TILE_DRAWBRIDGE, CST_HEIGHT_GROUND, CST_CELL_DRAWBRIDGE, CST_SURFACE_DRAWBRIDGE },
  ['A'] = { CST_TILE_ARCHWAY, CST_HEIGHT_GROUND, CST_CELL_OVERHEAD, CST_SURFACE_ARCHWAY },
  ['o'] = { CST_TILE_OVERHANG_LOW, CST_HEIGHT_STEP, CST_CELL_OVERHEAD },
  ['O'] = { CST_TILE_OVERHANG, CST_HEIGHT_WALL, CST_CELL_OVERHEAD },
  ['='] = { CST_TILE_PLANKS },
  ['x'] = { CST_TILE_WRECK },
};

static const guint8 blank_in_wood[] = { 0x0A, 0x0B, 0x10, 0x11, 0x20, 0x30, 0x48, 0x49, 0x58, 0x59,
                                        0x5A, 0x5F, 0x69, 0x6A, 0x6F, 0x7A, 0x7F, 0x83, 0x8A, 0x8F,
                                        0x94, 0x9F, 0xA0, 0xA5, 0xA8, 0xAF, 0xB0, 0xBE, 0xBF, 0xC0,
                                        0xC1, 0xCE, 0xCF, 0xDD, 0xDE, 0xDF, 0xE3, 0xEC, 0xF0, 0xF1,
                                        0xF2, 0xF3, 0xF6, 0xF7, 0xF8, 0xF9, 0xFA, 0xFB };

static const guint8 blank_in_stone[] = { 0x03, 0x1F, 0x22, 0x23, 0x44, 0x45, 0x4E, 0x55, 0x5E, 0x6E,
                                         0x7D, 0x7E, 0x86, 0x8A, 0x8B, 0x8C, 0x8D, 0x96, 0x97, 0x9F,
                                         0xA3, 0xD0, 0xD1, 0xD2, 0xD3, 0xD4, 0xD5, 0xD6, 0xE7, 0xEC,
                                         0xF0, 0xF1, 0xF2, 0xF3, 0xF4, 0xF5, 0xF6, 0xF7, 0xF8, 0xF9,
                                         0xFA, 0xFB, 0xFC, 0xFD, 0xFE, 0xFF };

/* Zero is the flag, which is never laid plain, and so stands for "none" here. */
static const guint8 plain_frames[CST_N_TILE_KINDS][2] = {
  /* in wood, in stone */
  [CST_TILE_GRASS] = { CST_FRAME_GRASS, CST_FRAME_GRASS },
  [CST_TILE_MOAT] = { CST_FRAME_MOAT, CST_FRAME_MOAT },
  [CST_TILE_BANK] = { 0xB6, 0 },
  [CST_TILE_STAIRS] = { 0x95, 0xB1 },
  [CST_TILE_WALK] = { 0x85, 0x72 },
  [CST_TILE_PARAPET] = { 0xA7, 0x0D },
  [CST_TILE_LADDER] = { 0x54, 0x14 },
  [CST_TILE_TOWER] = { 0x56, 0xC9 },
  [CST_TILE_BATTLEMENT] = { 0x66, 0x06 },
  [CST_TILE_ARCHWAY] = { 0, 0xE2 },
};

static const char *const kind_labels[CST_N_TILE_KINDS] = {
  [CST_TILE_GRASS] = N_ ("Grass"),
  [CST_TILE_SHADE] = N_ ("Shaded grass"),
  [CST_TILE_GROUND] = N_ ("Ground"),
  [CST_TILE_MOAT] = N_ ("Moat"),
  [CST_TILE_BANK] = N_ ("Earth bank"),
  [CST_TILE_STAIRS] = N_ ("Stairs"),
  [CST_TILE_WALK] = N_ ("Wall walk"),
  [CST_TILE_PARAPET] = N_ ("Parapet"),
  [CST_TILE_LADDER] = N_ ("Tower stairs"),
  [CST_TILE_TOWER] = N_ ("Tower floor"),
  [CST_TILE_BATTLEMENT] = N_ ("Battlement"),
  [CST_TILE_TURRET] = N_ ("Roofed turret"),
  [CST_TILE_FLAG] = N_ ("Victory flag"),
  [CST_TILE_HOUSE] = N_ ("House"),
  [CST_TILE_GATE] = N_ ("Gate"),
  [CST_TILE_THRESHOLD] = N_ ("Threshold"),
  [CST_TILE_DRAWBRIDGE] = N_ ("Drawbridge"),
  [CST_TILE_ARCHWAY] = N_ ("Archway"),
  [CST_TILE_OVERHANG_LOW] = N_ ("Low overhang"),
  [CST_TILE_OVERHANG] = N_ ("Overhang"),
  [CST_TILE_PLANKS] = N_ ("Planks"),
  [CST_TILE_WRECK] = N_ ("Wreckage"),
  [CST_TILE_OPEN_GATE] = N_ ("Smashed gate"),
  [CST_TILE_RUBBLE] = N_ ("Rubble"),
  [CST_TILE_EARTH] = N_ ("Bare earth"),
  [CST_TILE_SIEGE_TOWER] = N_ ("Siege tower"),
};

static const char *const surface_labels[] = {
  [CST_SURFACE_NONE] = N_ ("Unclassified"),
  [CST_SURFACE_FIELD] = N_ ("Open field"),
  [CST_SURFACE_MOAT] = N_ ("Moat"),
  [CST_SURFACE_BANK] = N_ ("Outer bank"),
  [CST_SURFACE_RAMPART] = N_ ("Rampart"),
  /* Translators: the courtyard of a castle. */
  [CST_SURFACE_BAILEY] = N_ ("Bailey"),
  [CST_SURFACE_KEEP] = N_ ("Keep"),
  [CST_SURFACE_HOUSE] = N_ ("House"),
  [CST_SURFACE_GATE] = N_ ("Gate"),
  [CST_SURFACE_RUBBLE] = N_ ("Rubble"),
  [CST_SURFACE_BURNING] = N_ ("Burning ground"),
  [CST_SURFACE_DRAWBRIDGE] = N_ ("Drawbridge"),
  [CST_SURFACE_ARCHWAY] = N_ ("Archway"),
  [CST_SURFACE_WOODLAND] = N_ ("Woodland"),
  [CST_SURFACE_WOODLAND_KINDLING] = N_ ("Woodland catching fire"),
  [CST_SURFACE_WOODLAND_BURNING] = N_ ("Burning woodland"),
};

CstTile
cst_tile_of (CstMaterial material, guint8 frame)
{
  CstTile tile = legend[(guint8) sheets[material][frame]];

  if (tile.kind == CST_TILE_FLAG && material == CST_MATERIAL_WOOD)
    tile.height = CST_HEIGHT_STEP;
  return tile;
}

int
cst_tile_plain_frame (CstMaterial material, CstTileKind kind)
{
  return plain_frames[kind][material] ? plain_frames[kind][material] : -1;
}

gboolean
cst_frame_is_blank (CstMaterial material, guint8 frame)
{
  if (material == CST_MATERIAL_WOOD)
    return memchr (blank_in_wood, frame, sizeof blank_in_wood) != NULL;

  return memchr (blank_in_stone, frame, sizeof blank_in_stone) != NULL;
}

const char *
cst_tile_kind_label (CstTileKind kind, CstMaterial material)
{
  if (kind == CST_TILE_PARAPET && material == CST_MATERIAL_WOOD)
    /* Translators: a fence of sharpened posts. */
    return _ ("Stakes");

  return _ (kind_labels[kind]);
}

const char *
cst_surface_label (guint8 surface)
{
  if (surface >= G_N_ELEMENTS (surface_labels) || !surface_labels[surface])
    return _ ("Unknown");

  return _ (surface_labels[surface]);
}
