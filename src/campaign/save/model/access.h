/* The words in which the rest of this folder reads a saved game. Any bytes give some answer, and a
 * number that comes out of the save is checked here before it is used as an index. */
#pragma once

#include "campaign/model/tables.h"
#include "format/bytes.h"
#include "format/save.h"

#define CST_NOBODY 6 /* the owner of merchants and mobs */
#define CST_N_COLOURS 5
#define CST_N_CHARACTERS 4
#define CST_MAX_CASTLE_TYPE 5
#define CST_N_ARMY_NAMES 24
#define CST_MAX_MEN 1500
#define CST_N_SEASONS 4
#define CST_MAX_DIFFICULTY 3
#define CST_MAX_PERCENT 100
#define CST_MAX_TAX 50
#define CST_MAX_RATIONS 5
#define CST_MAX_GOLD 1000000000 /* ours: the game's sums stay far from overflowing */

typedef enum {
  CST_UNIT_ARMY = 1,
  CST_UNIT_MOB,
  CST_UNIT_MERCHANT,
  CST_UNIT_TRANSPORT,
} CstUnitKind;

typedef enum {
  CST_WEAPON_CROSSBOWS,
  CST_WEAPON_MACES,
  CST_WEAPON_SWORDS,
  CST_WEAPON_PIKES,
  CST_WEAPON_BOWS,
  CST_WEAPON_ARMOUR,
  CST_N_WEAPONS,
} CstWeapon;

typedef enum {
  CST_JOB_GRAIN,
  CST_JOB_CATTLE,
  CST_JOB_IDLE = 8,
  CST_N_JOBS,
} CstJob;

/* A county's industries, in the order of its record. */
typedef enum {
  CST_SITE_WOOD,
  CST_SITE_IRON,
  CST_SITE_SMITHY,
  CST_SITE_STONE,
  CST_N_SITES,
} CstSite;

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument names a new variable. */
#define CST_FOR_COUNTIES(id, live) for (guint id = 1; cst_live_has_county (live, id); id++)
#define CST_FOR_LORDS(realm, live)                                                                 \
  for (guint realm = cst_live_next_lord (live, 0); realm; realm = cst_live_next_lord (live, realm))
#define CST_FOR_UNITS(unit, live)                                                                  \
  for (guint unit = cst_live_next_unit (live, 0); unit; unit = cst_live_next_unit (live, unit))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline gint32
cst_field_get (const guint8 *at)
{
  return (gint32) cst_read_u32 (at);
}

/* A sum of a stranger's numbers may not fit. */
static inline void
cst_field_set (guint8 *at, gint64 value)
{
  cst_write_u32 (at, (guint32) CLAMP (value, G_MININT32, G_MAXINT32));
}

static inline void
cst_field_set_point (guint8 *at, CstPoint point)
{
  at[0] = (guint8) point.x;
  at[1] = (guint8) point.y;
}

/* The cell whose offset is stored at @at, or −1 for none or a bad one. */
static inline int
cst_field_get_cell (const guint8 *at)
{
  guint32 offset = cst_read_u32 (at);
  guint32 cell = offset / sizeof (CstLiveCell);

  return offset > 0 && offset % sizeof (CstLiveCell) == 0 && cell < CST_MAP_CELLS ? (int) cell : -1;
}

static inline void
cst_field_set_cell (guint8 *at, int cell)
{
  cst_write_u32 (at, MAX (cell, 0) * sizeof (CstLiveCell));
}

static inline gint32
cst_live_word (const CstLive *live, CstGameWord word)
{
  return cst_field_get (live->game + (word - CST_SAVE_GAME));
}

static inline guint8 *
cst_live_word_bytes (CstLive *live, CstGameWord word)
{
  return live->game + (word - CST_SAVE_GAME);
}

static inline void
cst_live_set_word (CstLive *live, CstGameWord word, gint64 value)
{
  cst_field_set (cst_live_word_bytes (live, word), value);
}

static inline gboolean
cst_live_has_county (const CstLive *live, gint64 id)
{
  return id >= 1 && id <= MIN (cst_live_word (live, CST_GAME_N_COUNTIES), CST_MAX_COUNTIES);
}

static inline gboolean
cst_is_realm (gint64 number)
{
  return number >= 1 && number <= CST_MAX_REALMS;
}

/* Whether @realm is in play. */
static inline gboolean
cst_live_has_lord (const CstLive *live, gint64 realm)
{
  return cst_is_realm (realm) && live->realms[realm][CST_REALM_STRENGTH] != 0;
}

static inline gboolean
cst_live_is_human (const CstLive *live, guint realm)
{
  return cst_is_realm (realm) && live->realms[realm][CST_REALM_HUMAN] != 0;
}

static inline guint
cst_live_next_lord (const CstLive *live, guint realm)
{
  while (++realm <= CST_MAX_REALMS)
    if (cst_live_has_lord (live, realm))
      return realm;

  return 0;
}

static inline gboolean
cst_live_has_unit (const CstLive *live, gint64 unit)
{
  return unit >= 1 && unit <= CST_MAX_UNITS && live->units[unit][CST_UNIT_OWNER] != 0;
}

static inline gboolean
cst_live_unit_is (const CstLive *live, gint64 unit, CstUnitKind kind)
{
  return cst_live_has_unit (live, unit) && live->units[unit][CST_UNIT_KIND] == kind;
}

static inline guint
cst_live_next_unit (const CstLive *live, guint unit)
{
  while (++unit <= CST_MAX_UNITS)
    if (cst_live_has_unit (live, unit))
      return unit;

  return 0;
}

/* It may be off the map. */
static inline CstPoint
cst_live_unit_point (const CstLive *live, guint unit)
{
  return (CstPoint){ live->units[unit][CST_UNIT_XY], live->units[unit][CST_UNIT_XY + 1] };
}

static inline gint32
cst_live_unit_men (const CstLive *live, guint unit)
{
  return cst_field_get (live->units[unit] + CST_UNIT_MEN);
}

/* The army in the castle of county @id, or 0. */
static inline guint
cst_live_garrison (const CstLive *live, guint id)
{
  gint32 unit = cst_is_county (id) ? cst_field_get (live->counties[id] + CST_COUNTY_GARRISON) : 0;

  return cst_live_unit_is (live, unit, CST_UNIT_ARMY) ? unit : 0;
}

/* Off the map, the sea. */
static inline guint8
cst_live_county_at (const CstLive *live, CstPoint at)
{
  return cst_map_contains (at) ? live->cells[cst_map_index (at)].county : CST_COUNTY_SEA;
}
