/* The 80×80 records: a castle's design, and the damage that a siege left on it. */
#pragma once

#include <glib.h>

#define CST_CASTLE_SIDE 80
#define CST_CASTLE_CELLS (CST_CASTLE_SIDE * CST_CASTLE_SIDE)

#define CST_N_CASTLES 5
#define CST_N_SKIRMISHES 15
#define CST_N_SIEGES 16

/* The part of a save's county record that describes damage, from its state to its level. */
#define CST_DAMAGE_FIELDS_START 0x1C3
#define CST_DAMAGE_FIELDS_SIZE (0x1FA - CST_DAMAGE_FIELDS_START)

/* A frame means one thing in wood and another in stone. The slot decides which. */
typedef enum {
  CST_MATERIAL_WOOD,
  CST_MATERIAL_STONE,
} CstMaterial;

/* Two frames of stnfield.pl8 or stnfiel2.pl8. */
typedef struct {
  guint8 frame[CST_CASTLE_CELLS];
  guint8 marker[CST_CASTLE_CELLS];
} CstCastle;

typedef struct {
  guint8 frame;
  guint8 flags;
} CstSiegeCell;

/* One block of castles.dat, or of the tail of a save. */
typedef struct {
  CstSiegeCell cells[CST_CASTLE_CELLS];

  /* From the county's record in a save; all zero, and never written, for castles.dat. */
  guint8 county_fields[CST_DAMAGE_FIELDS_SIZE];
} CstSiege;
