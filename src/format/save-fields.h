/* Where things lie in a save's players, realms, counties, units and game words. A field is one
 * byte unless a type is given. docs/reference/formats/saves.md says how sure each is. */
#pragma once

enum {
  CST_PLAYER_NAME = 0x04,
  CST_PLAYER_NAME_SIZE = 32,
  CST_PLAYER_COLOUR = 0x25, /* these two only for the human */
  CST_PLAYER_PRESENT = 0x27,
};

enum {
  CST_REALM_STEP = 0x00,     /* i32 */
  CST_REALM_STRENGTH = 0x04, /* 0 when out of play, and then the rest is stale */
  CST_REALM_HUMAN = 0x05,
  CST_REALM_CHARACTER = 0x07,
  CST_REALM_PENS = 0x08, /* two */
  CST_REALM_COLOUR = 0x0A,
  CST_REALM_COUNTIES_HELD = 0x29,
  CST_REALM_MOST_HELD = 0x2A,
  CST_REALM_NAME_USES = 0x2D, /* one for each army name */
  CST_REALM_RIVAL = 0x48,     /* these two hold a realm, to an end that is not known */
  CST_REALM_SUITOR = 0x80,
  CST_REALM_ALLY = 0x81,
  CST_REALM_HOME = 0xE4,
  CST_REALM_FOE = 0xEB,
  CST_REALM_BIT = 0xEE,
  CST_REALM_WAGES = 0xFC, /* i32, as are all that follow */
  CST_REALM_GOLD = 0x118,
  CST_REALM_IRON = 0x120,
  CST_REALM_STONE = 0x128,
  CST_REALM_WOOD = 0x130,
  CST_REALM_ALL_WEAPONS = 0x138,
};

#define CST_REALM_WEAPONS(weapon) (0x140 + 4 * (weapon))
/* A realm's view of realm @other. */
#define CST_REALM_VIEW(other) (0x84 + 16 * (other))

enum {
  CST_VIEW_STANDING = 0x00, /* i8 */
  CST_VIEW_ALLIED = 0x01,
  CST_VIEW_WARNINGS = 0x03,
  CST_VIEW_AT_WAR = 0x04,
  CST_VIEW_PRICE = 0x0D,
  CST_VIEW_SIZE = 16,
};

enum {
  CST_COUNTY_OWNER = 0x05,
  CST_COUNTY_COLOUR = 0x07,
  CST_COUNTY_INDUSTRY_PERCENT = 0x08,
  CST_COUNTY_HEALTH_BAND = 0x09,
  CST_COUNTY_ALWAYS_TWO = 0x0A,
  CST_COUNTY_HEALTH = 0x0B,
  CST_COUNTY_HAPPINESS = 0x0C,
  CST_COUNTY_UNREST = 0x20,
  CST_COUNTY_POPULATION = 0x24, /* i32 */
  CST_COUNTY_N_NEIGHBOURS = 0x5A,
  CST_COUNTY_NEIGHBOURS = 0x5C,
  CST_COUNTY_CENTRE = 0x6C,    /* x, y of the town's south-east cell */
  CST_COUNTY_TOWN = 0x70,      /* a cell's offset */
  CST_COUNTY_CASTLE_XY = 0x74, /* x, y */
  CST_COUNTY_CASTLE = 0x78,    /* a cell's offset */
  CST_COUNTY_PEOPLE_PER_FIGURE = 0xB8,
  CST_COUNTY_TAX = 0xB9,
  CST_COUNTY_CURSORS = 0x15A, /* two places in the field list */
  CST_COUNTY_RATIONS = 0x15E,
  CST_COUNTY_BEEF_PERCENT = 0x15F,
  CST_COUNTY_GRAIN_COPY = 0x180, /* i32, like the next three */
  CST_COUNTY_CATTLE_COPY = 0x184,
  CST_COUNTY_FRIENDLY_MEN = 0x198,
  CST_COUNTY_HOSTILE_MEN = 0x19C,
  CST_COUNTY_BUILDS_CASTLE = 0x1B0,
  CST_COUNTY_GARRISON = 0x1BC, /* i32 */
  CST_COUNTY_CASTLE_TYPE = 0x1C0,
  CST_COUNTY_PREVIOUS_CASTLE_TYPE = 0x1C1,
  CST_COUNTY_WORKS = 0x1C3,
  CST_COUNTY_WORKS_PERCENT = 0x1C4,
  CST_COUNTY_WORKS_END = 0x1F4,
  CST_COUNTY_DAMAGED_LEVEL = 0x1F9,
  CST_COUNTY_PARITY = 0x1FE,
  CST_COUNTY_FALLOW = 0x1FF,
  CST_COUNTY_PASTURES = 0x200,
  CST_COUNTY_SOWN = 0x201,
  CST_COUNTY_BARREN = 0x203,
  CST_COUNTY_RECLAIMING = 0x204,
  CST_COUNTY_N_FIELDS = 0x205,
  CST_COUNTY_WEATHER = 0x21B,
  CST_COUNTY_WETNESS = 0x21D,
  CST_COUNTY_CLIMATE = 0x21E,
  CST_COUNTY_GRAIN = 0x224, /* i32, like the next two */
  CST_COUNTY_CATTLE = 0x250,
  CST_COUNTY_CROWDING = 0x25C,
  CST_COUNTY_WEAPON = 0x290,
};

#define CST_COUNTY_VILLAGE(place) (0x80 + 4 * (place))   /* a cell's offset */
#define CST_COUNTY_RECLAIMED(place) (0x90 + 2 * (place)) /* u16, by place in the field list */
#define CST_COUNTY_WORKERS(job) (0xC4 + 12 * (job))      /* i32 */
#define CST_COUNTY_SHARE(job) (0x130 + 4 * (job))        /* i32 */
#define CST_COUNTY_SITE(site) (0x294 + 24 * (site))

enum {
  CST_SITE_PRESENT = 0x01,
  CST_SITE_WRECKED = 0x02,
  CST_SITE_WORKING = 0x03,
  CST_SITE_CELL = 0x04, /* a cell's offset */
};

enum {
  CST_UNIT_OWNER = 0x00, /* 0 when the unit is free */
  CST_UNIT_HUMAN = 0x01,
  CST_UNIT_COLOUR = 0x02,
  CST_UNIT_NEXT = 0x04, /* i16 */
  CST_UNIT_FIRST = 0x06,
  CST_UNIT_KIND = 0x08,
  CST_UNIT_FACING = 0x09,
  CST_UNIT_XY = 0x0A,
  CST_UNIT_CELL = 0x0C, /* a cell's offset */
  CST_UNIT_COUNTY = 0x10,
  CST_UNIT_HOME = 0x11,
  CST_UNIT_FINE_XY = 0x12,
  CST_UNIT_STOP_XY = 0x14,
  CST_UNIT_GOAL_XY = 0x16,
  CST_UNIT_MISSION = 0x1A,
  CST_UNIT_STEPS_LEFT = 0x1C,
  CST_UNIT_STRIDE = 0x149,
  CST_UNIT_CENTRED = 0x14B,
  CST_UNIT_MOVING = 0x14C,
  CST_UNIT_ON_ROAD = 0x14D,
  CST_UNIT_NAME = 0x14F,
  CST_UNIT_IDLE = 0x150,
  CST_UNIT_GOAL_COUNTY = 0x151,
  CST_UNIT_WAITED = 0x152,
  CST_UNIT_ALLOWANCE = 0x154,
  CST_UNIT_WAGES = 0x15C, /* i32 */
  CST_UNIT_YEAR = 0x164,  /* i16; a merchant's next stop */
  CST_UNIT_MORALE = 0x166,
  CST_UNIT_MERCHANT_HOME = 0x167,
  CST_UNIT_MEN = 0x168, /* i32 */
  CST_UNIT_HIRED_TROOP = 0x195,
  CST_UNIT_HIRED_MEN = 0x196,
  CST_UNIT_BAND = 0x197,
  CST_UNIT_GARRISONS = 0x198, /* a county, as is the next */
  CST_UNIT_BESIEGES = 0x199,
  CST_UNIT_BESIEGER = 0x19A,
};

#define CST_UNIT_TROOPS(troop) (0x16C + 2 * (troop)) /* i16 */

/* A band of mercenaries. */
enum {
  CST_BAND_HIRER = 0, /* i16 */
  CST_BAND_HOME = 2,
  CST_BAND_COUNTY = 4,
  CST_BAND_TROOP = 5,
  CST_BAND_WAIT = 6,
  CST_BAND_PERIOD = 7,
  CST_BAND_MEN = 8, /* i32, like the next two */
  CST_BAND_PRICE = 12,
  CST_BAND_WAGES = 16,
};

/* Offsets in the file. Each is an i32, or the first of several. */
typedef enum {
  CST_GAME_DIFFICULTY = 262648,
  CST_GAME_IN_BATTLE = 262652,
  CST_GAME_VIEW = 262660, /* the lattice's column and row */
  CST_GAME_RANDOM = 262668,
  CST_GAME_YEAR = 262676,
  CST_GAME_LAST_YEAR = 262680,
  CST_GAME_NEXT_YEAR = 262684,
  CST_GAME_SEASON = 262688,
  CST_GAME_LAST_SEASON = 262692,
  CST_GAME_NEXT_SEASON = 262696,
  CST_GAME_FIRST_YEAR = 262708, /* then the first season, and how many years have begun */
  CST_GAME_TURN = 262720,
  CST_GAME_HISTORY_LENGTH = 262860,
  CST_GAME_SELECTED_COUNTY = 262880,
  CST_GAME_LOCAL_REALM = 262884,
  CST_GAME_PHASE = 262888, /* then its tick, the last phase and the next */
  CST_GAME_N_COUNTIES = 262904,
  CST_GAME_N_MERCHANTS = 262908,
  CST_GAME_WEATHER_COUNTY = 262912,
  CST_GAME_PRICES = 262924, /* 16 bytes apart */
  CST_GAME_MARKET = 263184,
  CST_GAME_N_BANDS = 264656,
  CST_GAME_MAP_SLOT = 264660,
  CST_GAME_N_RIVALS = 264664,
  CST_GAME_ROUTES = 264720,         /* 6 × 16 bytes */
  CST_GAME_MERCHANT_HOMES = 264816, /* 6 bytes */
  CST_GAME_N_STARTS = 264828,
  CST_GAME_ALWAYS_TWO = 264836,
  CST_GAME_TURN_LIMIT = 266428,
  CST_GAME_ADVANCED_FARMING = 266432,
  CST_GAME_FORAGING = 266436,
  CST_GAME_EXPLORATION = 266440,
  CST_GAME_FIRST_RIVALS = 266444,
  CST_GAME_BATTLE_ORDER = 266464, /* 48 bytes */
  CST_GAME_ALWAYS_SIX = 266792,
  CST_GAME_DRAWS = 266796, /* 48 bytes */
  CST_GAME_MODE = 266916,
  CST_GAME_ALWAYS_TEN = 266956,
} CstGameWord;
