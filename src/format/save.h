/* A saved game: where its parts lie, and the two records that only a save has. */
#pragma once

#include "format/castle.h"
#include "format/map.h"
#include "format/save-fields.h"

#define CST_SAVE_SIZE 471828
#define CST_MAX_REALMS 5
#define CST_MAX_UNITS 150
#define CST_MAX_BANDS 12

#define CST_SAVE_LIVE_CELLS 0
#define CST_SAVE_BATTLE_CELLS 32768
#define CST_SAVE_PLAYERS 83968
#define CST_SAVE_REALM(n) (84232 + 352 * (n))
#define CST_SAVE_COUNTY(n) (86344 + 768 * (n))
#define CST_SAVE_HISTORY 209952
#define CST_SAVE_FIELDS 261288
#define CST_SAVE_GAME 262648
#define CST_SAVE_MAP_SLOT CST_GAME_MAP_SLOT
#define CST_SAVE_SIEGE_BLOCKS 267028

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

/* The running campaign: three runs of the file, byte for byte. Entry 0 of each table is unused. */
typedef struct {
  CstLiveCell cells[CST_MAP_CELLS];

  /* From CST_SAVE_PLAYERS. */
  guint8 players[CST_MAX_REALMS + 1][44];
  guint8 realms[CST_MAX_REALMS + 1][352];
  guint8 counties[CST_MAX_COUNTIES + 1][768];
  guint8 units[CST_MAX_UNITS + 1][420];
  guint8 bands[CST_MAX_BANDS + 1][20];

  /* From CST_SAVE_FIELDS. */
  guint8 fields[CST_MAX_COUNTIES + 1][80];
  guint8 game[CST_SAVE_SIEGE_BLOCKS - CST_SAVE_GAME];
} CstLive;

typedef struct {
  gsize in_record, in_file, size;
} CstLiveRun;

#define CST_N_LIVE_RUNS 3

static const CstLiveRun cst_live_runs[CST_N_LIVE_RUNS] = {
  { 0, CST_SAVE_LIVE_CELLS, offsetof (CstLive, players) },
  { offsetof (CstLive, players), CST_SAVE_PLAYERS,
    offsetof (CstLive, fields) - offsetof (CstLive, players) },
  { offsetof (CstLive, fields), CST_SAVE_FIELDS, sizeof (CstLive) - offsetof (CstLive, fields) },
};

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
