/* A saved game: where its parts lie, and the two records that only a save has. */
#pragma once

#include "format/castle.h"
#include "format/map.h"

#define CST_SAVE_SIZE 471828
#define CST_MAX_REALMS 5

#define CST_SAVE_LIVE_CELLS 0
#define CST_SAVE_BATTLE_CELLS 32768
#define CST_SAVE_MAP_SLOT 264660
#define CST_SAVE_SIEGE_BLOCKS 267028

#define CST_SAVE_REALM(n) (84232 + 352 * (n))
#define CST_REALM_COUNTIES_HELD 0x29
#define CST_REALM_MOST_HELD 0x2A

#define CST_SAVE_COUNTY(n) (86344 + 768 * (n))
#define CST_COUNTY_OWNER 0x05
#define CST_COUNTY_COLOUR 0x07
#define CST_COUNTY_CASTLE_TYPE 0x1C0
#define CST_COUNTY_PREVIOUS_CASTLE_TYPE 0x1C1

typedef struct {
  guint8 state;
  guint8 flags;
  guint8 bank;
  guint8 frame;
  guint8 part;
  guint8 unit;
  guint8 ground;
  guint8 county;
} CstLiveCell;

/* The running campaign. */
typedef struct {
  CstLiveCell cells[CST_MAP_CELLS];

  /* Gathered from the county and realm records. Entry 0 of each is unused. */
  guint8 owner[CST_MAX_COUNTIES + 1];
  guint8 colour[CST_MAX_COUNTIES + 1];
  guint8 counties_held[CST_MAX_REALMS + 1];
  guint8 most_held[CST_MAX_REALMS + 1];
} CstLive;

/* The game's own run-time cell, which is also what a design or a siege is built into. */
typedef struct {
  guint8 damage;
  guint8 flags;
  guint8 draw;
  guint8 frame;
  guint8 height;
  guint8 figure;
  guint8 missile;
  guint8 surface;
} CstBattleCell;

/* A battlefield. */
typedef struct {
  CstBattleCell cells[CST_CASTLE_CELLS];
} CstBattle;
