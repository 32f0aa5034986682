/* Which picture a tile takes among its neighbours: a table of patterns for each material. */
#include "siege/build/facing.h"

#define MAX_VARIANTS 6

/* A pattern has a letter for each neighbour, in the order N NE E SE S SW W NW. A capital asks for
 * the opposite of its small letter, and a dot takes anything. The first row that matches wins. */
typedef struct {
  CstTileKind kind;
  char pattern[G_N_ELEMENTS (cst_around) + 1];
  guint8 frames[MAX_VARIANTS];
  gboolean alternate; /* from cell to cell, as merlons do, rather than by chance */
} Facing;

/* clang-format off */
static const CstTiles letters['z' + 1] = {
  ['a'] = CST_TILES (ARCHWAY),
  ['b'] = CST_TILES (BANK),
  ['f'] = CST_TILES_FRONT,
  ['h'] = CST_TILES_FRONT | CST_TILES (WALK) | CST_TILES (LADDER) | CST_TILES (ARCHWAY), /* high */
  ['l'] = CST_TILES (LADDER),
  ['o'] = CST_TILES (TOWER) | CST_TILES (FLAG),                            /* a tower's floor */
  ['p'] = CST_TILES (PARAPET),
  ['t'] = CST_TILES_TOWER,
  ['u'] = CST_TILES_TOWER | CST_TILES (LADDER),                            /* up in a tower */
  ['w'] = CST_TILES (WALK) | CST_TILES (LADDER),
};

static const Facing wood[] = {
  { CST_TILE_PARAPET, "..w.w...", { 0x13, 0x22 } },             /* stakes in the nook of a walk */
  { CST_TILE_PARAPET, "....w.w.", { 0x1A, 0x2B } },
  { CST_TILE_PARAPET, "w.w.....", { 0xB2, 0xC3 } },
  { CST_TILE_PARAPET, "w.....w.", { 0xCA } },
  { CST_TILE_PARAPET, "....w...", { 0x05, 0x06, 0x07, 0x08 } }, /* north stakes */
  { CST_TILE_PARAPET, "w.......", { 0xD5, 0xD6, 0xD7, 0xD8 } }, /* south */
  { CST_TILE_PARAPET, "..w.....", { 0x60, 0x70, 0x80 } },       /* west */
  { CST_TILE_PARAPET, "......w.", { 0x6D, 0x7D, 0x8D } },       /* east */
  { CST_TILE_PARAPET, "F.p.p.F.", { 0x12, 0x21 } },             /* a corner's thinner stake */
  { CST_TILE_PARAPET, "F.F.p.p.", { 0x1B } },
  { CST_TILE_PARAPET, "p.p.F.F.", { 0xB1, 0xC2 } },
  { CST_TILE_PARAPET, "p.F.F.p.", { 0xBC } },
  { CST_TILE_PARAPET, "........", { 0x06 } },                   /* a stake on its own */

  { CST_TILE_WALK, "......t.", { 0x68 } },                      /* in a tower's shadow */
  { CST_TILE_WALK, "p.....p.", { 0x23 } },                      /* corners */
  { CST_TILE_WALK, "p.p.....", { 0x19 } },
  { CST_TILE_WALK, "....p.p.", { 0xB3 } },
  { CST_TILE_WALK, "..p.p...", { 0xC9 } },
  { CST_TILE_WALK, "p.......", { 0x15, 0x16, 0x17, 0x18 } },    /* north walk */
  { CST_TILE_WALK, "....p...", { 0xC5, 0xC6, 0xC7, 0xC8 } },    /* south */
  { CST_TILE_WALK, "......p.", { 0x61, 0x71, 0x81 } },          /* west */
  { CST_TILE_WALK, "..p.....", { 0x6C, 0x7C, 0x8C } },          /* east */
  { CST_TILE_WALK, "..b.b...", { 0x24, 0x42 } },                /* jutting into the bank */
  { CST_TILE_WALK, "....b.b.", { 0x4B } },
  { CST_TILE_WALK, "b.b.....", { 0xB4 } },
  { CST_TILE_WALK, "b.....b.", { 0xB9, 0x9B } },
  { CST_TILE_WALK, "........", { 0x85 } },                      /* bare planks */

  { CST_TILE_BANK, "w.b...w.", { 0x25 } },                      /* corners that run on */
  { CST_TILE_BANK, "w...b.w.", { 0x52 } },
  { CST_TILE_BANK, "w.w.b...", { 0x5B } },
  { CST_TILE_BANK, "..b.w.w.", { 0xB5 } },
  { CST_TILE_BANK, "..w.w.b.", { 0xB8 } },
  { CST_TILE_BANK, "w.....w.", { 0x34 } },                      /* corners of a slant */
  { CST_TILE_BANK, "w.w.....", { 0x4A } },
  { CST_TILE_BANK, "....w.w.", { 0x93 } },
  { CST_TILE_BANK, "..w.w...", { 0x9A } },
  { CST_TILE_BANK, "wbB.....", { 0x34 } },                      /* where a bank steps back */
  { CST_TILE_BANK, "w.....Bb", { 0x39 } },
  { CST_TILE_BANK, "..Bbw...", { 0xA4 } },
  { CST_TILE_BANK, "....wbB.", { 0xA9 } },
  { CST_TILE_BANK, "....Bbw.", { 0x43 } },
  { CST_TILE_BANK, "B.....wb", { 0x93 } },
  { CST_TILE_BANK, "..wbB...", { 0x4A } },
  { CST_TILE_BANK, "Bbw.....", { 0x9A } },
  { CST_TILE_BANK, "w.......", { 0x26, 0x27, 0x28 } },          /* north bank */
  { CST_TILE_BANK, "......w.", { 0x62, 0x72, 0x82 } },          /* west */
  { CST_TILE_BANK, "..w.....", { 0x6B, 0x7B, 0x8B } },          /* east */
  { CST_TILE_BANK, "........", { 0xB6, 0xB7 } },                /* south */

  { CST_TILE_BATTLEMENT, "U.....U.", { 0x45 } },                /* corner posts */
  { CST_TILE_BATTLEMENT, "U.U.....", { 0x47 } },
  { CST_TILE_BATTLEMENT, "....U.U.", { 0x65 } },
  { CST_TILE_BATTLEMENT, "..U.U...", { 0x67 } },
  { CST_TILE_BATTLEMENT, "......U.", { 0x55 } },                /* west rail */
  { CST_TILE_BATTLEMENT, "..U.....", { 0x57 } },                /* east */
  { CST_TILE_BATTLEMENT, "....U...", { 0x66 } },                /* south */
  { CST_TILE_BATTLEMENT, "U.......", { 0x46 } },                /* north, which is open */
  { CST_TILE_BATTLEMENT, "........", { 0x56 } },                /* boards within */

  { CST_TILE_GRASS, "h.....h.", { CST_FRAME_SHADE } },          /* shadows fall south-east */
  { CST_TILE_GRASS, "......pf", { 0x6E, 0x7E, 0x8E } },         /* east of stakes */
  { CST_TILE_GRASS, "p......f", { 0xE6, 0xE7, 0xE8, 0xE9 } },   /* south of stakes */
  { CST_TILE_GRASS, "......p.", { CST_FRAME_GRASS } },          /* where those begin */
  { CST_TILE_GRASS, "p.......", { 0xD3 } },
  { CST_TILE_GRASS, ".......p", { 0xDC } },                     /* and meet */
  { CST_TILE_GRASS, "......hH", { 0x3E } },                     /* where a full shadow begins */
  { CST_TILE_GRASS, "h......H", { 0xD2 } },
  { CST_TILE_GRASS, "......hh", { CST_FRAME_SHADE } },
  { CST_TILE_GRASS, "h......h", { CST_FRAME_SHADE } },
  { CST_TILE_GRASS, ".......t", { CST_FRAME_SHADE } },
  { CST_TILE_GRASS, "b.....bw", { 0x35 } },                     /* at the foot of a slanting bank */
  { CST_TILE_GRASS, "........", { CST_FRAME_GRASS } },
  { 0 },
};

static const Facing stone[] = {
  { CST_TILE_PARAPET, "P.f.P.t.", { 0x50 } },                   /* leaving a tower's shadow */
  { CST_TILE_PARAPET, "P.f.P.f.", { 0x52, 0x53 }, TRUE },       /* east to west */
  { CST_TILE_PARAPET, "f.P.f.w.", { 0x84, 0x94 }, TRUE },       /* east face */
  { CST_TILE_PARAPET, "f.P.f.P.", { 0x70, 0x80 }, TRUE },       /* west face */
  { CST_TILE_PARAPET, "........", { 0x0D } },                   /* a corner, joint or end post */

  { CST_TILE_WALK, "t...H...", { 0xA2 } },                      /* in a tower's shadow */
  { CST_TILE_WALK, "....H.t.", { 0xA2 } },
  { CST_TILE_WALK, "......t.", { 0x93 } },
  { CST_TILE_WALK, "t.......", { 0x51 } },
  { CST_TILE_WALK, "l......t", { 0x51 } },
  { CST_TILE_WALK, "......lt", { 0x93 } },
  { CST_TILE_WALK, "p.....p.", { 0x61 } },                      /* in a parapet's */
  { CST_TILE_WALK, "p.......", { 0x62, 0x63 } },
  { CST_TILE_WALK, "......p.", { 0x71, 0x81 }, TRUE },
  { CST_TILE_WALK, "....H...", { 0xA0, 0xA1 } },                /* the edges away from the light */
  { CST_TILE_WALK, "..H.....", { 0x65, 0x75 } },
  { CST_TILE_WALK, "........", { 0x72, 0x73, 0x82, 0x83 } },

  { CST_TILE_STAIRS, "w...W...", { 0xB0 } },                    /* climbing north */
  { CST_TILE_STAIRS, "W...w...", { 0xB1 } },                    /* south */
  { CST_TILE_STAIRS, "..W...w.", { 0xB2 } },                    /* west */
  { CST_TILE_STAIRS, "..w.....", { 0xB3 } },                    /* east */
  { CST_TILE_STAIRS, "........", { 0xB1 } },

  { CST_TILE_LADDER, "o.......", { 0x04 } },                    /* climbing north */
  { CST_TILE_LADDER, "......o.", { 0x24 } },                    /* west */
  { CST_TILE_LADDER, "..o.....", { 0x34 } },                    /* east */
  { CST_TILE_LADDER, "........", { 0x14 } },                    /* south */

  { CST_TILE_ARCHWAY, "..a...A.", { 0xE3 } },                   /* a vault's west haunch */
  { CST_TILE_ARCHWAY, "..A...a.", { 0xE6 } },                   /* east */
  { CST_TILE_ARCHWAY, "..a...a.", { 0xE4, 0xE5 } },             /* crown */
  { CST_TILE_ARCHWAY, "........", { 0xE2 } },

  { CST_TILE_BATTLEMENT, "U.....U.", { 0x05 } },                /* corners */
  { CST_TILE_BATTLEMENT, "U.U.....", { 0x35 } },
  { CST_TILE_BATTLEMENT, "....U.U.", { 0x25 } },
  { CST_TILE_BATTLEMENT, "..U.U...", { 0x15 } },
  { CST_TILE_BATTLEMENT, "......U.", { 0xC7, 0xD7 }, TRUE },    /* west face */
  { CST_TILE_BATTLEMENT, "..U.....", { 0xDB, 0xEB }, TRUE },    /* east face */
  { CST_TILE_BATTLEMENT, "........", { 0xA9, 0xAA }, TRUE },    /* east to west */
  { CST_TILE_TOWER, "O.....O.", { 0xB8 } },                     /* in the battlements' shadow */
  { CST_TILE_TOWER, "O.......", { 0xB9, 0xBA } },
  { CST_TILE_TOWER, "......O.", { 0xC8, 0xD8 }, TRUE },
  { CST_TILE_TOWER, "........", { 0xC9, 0xCA, 0xD9, 0xDA } },

  { CST_TILE_GRASS, "h.....h.", { CST_FRAME_SHADE } },          /* shadows fall south-east */
  { CST_TILE_GRASS, "......hH", { 0x2F } },                     /* where they begin */
  { CST_TILE_GRASS, "h......H", { 0x98 } },
  { CST_TILE_GRASS, ".......h", { CST_FRAME_SHADE } },
  { CST_TILE_GRASS, "........", { CST_FRAME_GRASS } },
  { 0 },
};
/* clang-format on */

static gboolean
matches (const char *pattern, const CstTileKind *around)
{
  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++) {
    gboolean wanted = g_ascii_islower (pattern[i]);
    guchar letter = wanted ? pattern[i] : pattern[i] - 'A' + 'a';

    if (pattern[i] != '.' && cst_tiles_have (letters[letter], around[i]) != wanted)
      return FALSE;
  }
  return TRUE;
}

/* NULL for a tile whose picture does not depend on its neighbours. */
static const Facing *
find_facing (const CstRecord *design, CstPoint at)
{
  CstTileKind kind = cst_masonry_kind (design, at);
  CstTileKind around[G_N_ELEMENTS (cst_around)];

  if (kind == CST_TILE_SHADE || kind == CST_TILE_GROUND)
    kind = CST_TILE_GRASS;
  for (guint i = 0; i < G_N_ELEMENTS (cst_around); i++)
    around[i] = cst_masonry_kind (design, cst_point_add (at, cst_around[i]));

  for (const Facing *row = cst_masonry_is_stone (design) ? stone : wood; *row->pattern; row++)
    if (row->kind == kind && matches (row->pattern, around))
      return row;

  return NULL;
}

static void
apply_facing (CstRecord *design, CstPoint at, const Facing *facing)
{
  guint32 choice = facing->alternate ? (guint32) (at.x + at.y) : cst_point_hash (at, facing->kind);
  guint n_frames = 1;

  while (n_frames < MAX_VARIANTS && facing->frames[n_frames])
    n_frames++;
  design->castle.frame[cst_castle_index (at)] = facing->frames[choice % n_frames];
}

static void
mend_cell (CstRecord *design, const CstRecord *before, int cell)
{
  CstPoint at = cst_castle_point (cell);
  CstTileKind kind = cst_masonry_kind (design, at);
  guint8 frame = design->castle.frame[cell];
  gboolean changed = frame != before->castle.frame[cell];
  const Facing *facing;

  /* Towers, and whatever else was not laid plain, have their pictures from a prefab. */
  if (cst_tiles_have (CST_TILES_TOWER, kind))
    return;
  if (changed && frame != cst_tile_plain_frame (cst_record_id_material (design->id), kind))
    return;

  facing = find_facing (design, at);
  if (facing && (changed || facing != find_facing (before, at)))
    apply_facing (design, at, facing);
}

void
cst_facing_mend (CstRecord *design, const CstRecord *before, const CstMask *within)
{
  CstMask stale;

  cst_mask_init (&stale, CST_CASTLE_SIZE);
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    stale.cells[cell] = design->castle.frame[cell] != before->castle.frame[cell];
  cst_castle_grow (&stale, 1);

  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++)
    if (stale.cells[cell] && (!within || within->cells[cell]))
      mend_cell (design, before, cell);
}

void
cst_facing_redo (CstRecord *design, const CstMask *cells)
{
  for (int cell = 0; cell < CST_CASTLE_CELLS; cell++) {
    const Facing *facing =
      cells->cells[cell] ? find_facing (design, cst_castle_point (cell)) : NULL;

    if (facing)
      apply_facing (design, cst_castle_point (cell), facing);
  }
}
