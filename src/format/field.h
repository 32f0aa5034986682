/* A field battle: open country for two armies, with no castle. */
#pragma once

#include "format/briefing.h"
#include "format/castle.h"

#define CST_N_CAMPAIGN_FIELDS 48
#define CST_N_SKIRMISH_FIELDS 20

/* The game reads the terrain of a .skr file a little differently from that of its own fields. */
typedef enum {
  CST_FIELD_CUSTOM,   /* in a .skr file */
  CST_FIELD_SKIRMISH, /* in batfiel2.pl8 */
  CST_FIELD_CAMPAIGN, /* in batfield.pl8, and so without a briefing */
} CstFieldSource;

enum {
  CST_TERRAIN_GRASS = 0x00,
  CST_TERRAIN_FOREST = 0x02,
  CST_TERRAIN_DEFENDER = 0x04,
  CST_TERRAIN_WATER = 0x09,
  CST_TERRAIN_SCRUB = 0x0A,
  CST_TERRAIN_ATTACKER = 0x0F,
  CST_TERRAIN_BRIDGE_NORTH = 0x10, /* in a .skr file, the south end too */
  CST_TERRAIN_BRIDGE_SPAN = 0x12,
  CST_TERRAIN_BRIDGE_SOUTH = 0x14,
  CST_TERRAIN_STAKES = 0x15,
  CST_TERRAIN_ROCKS = 0x20,
  CST_TERRAIN_BUSHES = 0x50,

  /* Only in the built-in fields. */
  CST_TERRAIN_MARCH = 0x07,
  CST_TERRAIN_RALLY = 0x08,
  CST_TERRAIN_LAST_ROCKS = 0x3F,
  CST_TERRAIN_NUMBER = 0x40,
  CST_TERRAIN_LAST_BUSHES = 0x5F,
};

typedef struct {
  guint8 terrain[CST_CASTLE_CELLS];
  CstBriefing briefing;
  guint8 source; /* CstFieldSource */
} CstField;
