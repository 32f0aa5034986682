#include "campaign/save/properties.h"

#include <glib/gi18n-lib.h>

#include "campaign/save/edit/setters.h"
#include "campaign/save/live.h"
#include "campaign/save/model/calendar.h"
#include "campaign/save/model/realms.h"
#include "format/troop.h"

/* The game sets no limit to these. Ours leave its sums far from overflowing. */
#define MAX_STORES 100000000
#define MAX_CATTLE 1000000
#define MAX_PEOPLE 100000

#define MAX_TURN_LIMIT 600
#define GAME_ROWS 73

/* clang-format off */
const char *const cst_difficulty_names[] = { "easy", "normal", "hard", "impossible", NULL };
const char *const cst_difficulty_labels[] =
  { N_("Easy"), N_("Normal"), N_("Hard"), N_("Impossible"), NULL };
const char *const cst_castle_type_names[] =
  { "none", "palisade", "motte", "keep", "stone", "royal", NULL };
const char *const cst_character_names[] = { "knight", "baron", "countess", "bishop", NULL };
const char *const cst_character_labels[] =
  /* Translators: one of the computer's lords, not a kind of troop. */
  { N_("Knight"), N_("Baron"), N_("Countess"), N_("Bishop"), NULL };
static const char *const season_names[] = { "spring", "summer", "autumn", "winter", NULL };
static const char *const season_labels[] =
  { N_("Spring"), N_("Summer"), N_("Autumn"), N_("Winter"), NULL };
static const char *const colour_names[] = { "red", "yellow", "black", "purple", "blue", NULL };
static const char *const colour_labels[] =
  { N_("Red"), N_("Yellow"), N_("Black"), N_("Purple"), N_("Blue"), NULL };
static const char *const ration_names[] =
  { "none", "quarter", "half", "normal", "double", "triple", NULL };
static const char *const ration_labels[] =
  { N_("None"), N_("Quarter"), N_("Half"), N_("Normal"), N_("Double"), N_("Triple"), NULL };

/* NOLINTBEGIN(bugprone-macro-parentheses): a table is the name of a member. */
#define NUMBER CST_PROPERTY_NUMBER
#define WORD(word) .offset = offsetof (CstLive, game) + (word) - CST_SAVE_GAME, .size = 4
#define EACH(table, last, field, bytes) 1, last, .offset = offsetof (CstLive, table[1]) + (field), \
  .size = (bytes), .stride = G_SIZEOF_MEMBER (CstLive, table[0])
#define LORD(table, field, bytes, who) EACH (table, CST_MAX_REALMS, field, bytes), \
  .exists = cst_live_##who##_exists, .dup_subject = cst_live_dup_realm_name
#define COUNTY(field, bytes) EACH (counties, CST_MAX_COUNTIES, field, bytes), \
  .exists = cst_live_county_exists, .dup_subject = cst_live_dup_county_subject
#define ARMY(field, bytes) EACH (units, CST_MAX_UNITS, field, bytes), \
  .exists = cst_live_army_exists, .dup_subject = cst_live_dup_army_subject
#define CHOICE(names, labels) .choices = (names), .choice_labels = (labels)
#define SET(what) .set = cst_live_put_##what

#define OPTION(name, label, word) { name, label, CST_PROPERTY_SWITCH, WORD (word), SET (value) }
#define STORE(name, label, field, most) \
  { "lord.N." name, label, NUMBER, 0, most, LORD (realms, field, 4, lord), SET (value) }
#define WEAPON(name, label, weapon) { "lord.N." name, label, NUMBER, 0, MAX_STORES, \
  LORD (realms, CST_REALM_WEAPONS (CST_WEAPON_##weapon), 4, lord), SET (weapons) }
#define FIGURE(name, label, field, bytes, most) \
  { "county.N." name, label, NUMBER, 0, most, COUNTY (field, bytes), SET (value) }
#define TROOP(name, label, troop) { "army.N." name, label, NUMBER, 0, CST_MAX_MEN, \
  ARMY (CST_UNIT_TROOPS (CST_TROOP_##troop), 2), SET (troops), .detail = CST_TROOP_##troop }
/* One byte of every entry of a table, as the first release's JSON had them. */
#define COLUMN(name, table, field, entries) { .type = CST_PROPERTY_BYTES, .key = (name), \
  .offset = offsetof (CstLive, table) + (field), .size = 1, .count = (entries), \
  .is_echo = TRUE, \
  .stride = G_SIZEOF_MEMBER (CstLive, table[0]) }
/* NOLINTEND(bugprone-macro-parentheses) */

const CstProperty cst_live_properties[] = {
  { "year", N_("Year"), NUMBER, 1, CST_MAX_YEAR, WORD (CST_GAME_YEAR), SET (date) },
  { "season", N_("Season"), NUMBER, 1, CST_N_SEASONS, WORD (CST_GAME_SEASON),
    CHOICE (season_names, season_labels), SET (date) },
  /* Translators: a noun: one season of the game. */
  { "turn", N_("Turn"), NUMBER, WORD (CST_GAME_TURN), .is_read_only = TRUE },
  { "difficulty", N_("Difficulty"), NUMBER, 0, CST_MAX_DIFFICULTY, WORD (CST_GAME_DIFFICULTY),
    CHOICE (cst_difficulty_names, cst_difficulty_labels), SET (value) },
  { "turn_limit", N_("Turn Limit"), NUMBER, 0, MAX_TURN_LIMIT, WORD (CST_GAME_TURN_LIMIT),
    .dup_choice = cst_live_dup_limit_choice, SET (turn_limit) },
  OPTION ("advanced_farming", N_("Advanced Farming"), CST_GAME_ADVANCED_FARMING),
  OPTION ("foraging", N_("Army Foraging"), CST_GAME_FORAGING),
  OPTION ("exploration", N_("Exploration"), CST_GAME_EXPLORATION),

  { "lord.N.name", N_("Name"), CST_PROPERTY_TEXT, 1, CST_MAX_LORD_NAME,
    LORD (players, CST_PLAYER_NAME, CST_MAX_LORD_NAME + 1, lord) },
  { "lord.N.character", N_("Plays As"), NUMBER, 1, CST_N_CHARACTERS,
    LORD (realms, CST_REALM_CHARACTER, 1, rival), CHOICE (cst_character_names, cst_character_labels),
    SET (character) },
  { "lord.N.colour", N_("Colour"), NUMBER, 1, CST_N_COLOURS, LORD (realms, CST_REALM_COLOUR, 1, lord),
    CHOICE (colour_names, colour_labels), SET (colour) },
  { "lord.N.ally", N_("Ally"), NUMBER, 0, CST_MAX_REALMS, LORD (realms, CST_REALM_ALLY, 1, lord),
    .dup_choice = cst_live_dup_other_choice, SET (ally) },
  { "lord.N.feud", N_("Feud With"), NUMBER, 0, CST_MAX_REALMS, LORD (realms, CST_REALM_FOE, 1, rival),
    .dup_choice = cst_live_dup_other_choice, SET (feud) },
  STORE ("gold", N_("Gold"), CST_REALM_GOLD, CST_MAX_GOLD),
  STORE ("iron", N_("Iron"), CST_REALM_IRON, MAX_STORES),
  STORE ("stone", N_("Stone"), CST_REALM_STONE, MAX_STORES),
  STORE ("wood", N_("Wood"), CST_REALM_WOOD, MAX_STORES),
  WEAPON ("crossbows", N_("Crossbows"), CROSSBOWS),
  WEAPON ("maces", N_("Maces"), MACES),
  WEAPON ("swords", N_("Swords"), SWORDS),
  WEAPON ("pikes", N_("Pikes"), PIKES),
  WEAPON ("bows", N_("Bows"), BOWS),
  WEAPON ("armour", N_("Armour"), ARMOUR),

  { "county.N.owner", N_("Owner"), NUMBER, 0, CST_MAX_REALMS, COUNTY (CST_COUNTY_OWNER, 1),
    .dup_choice = cst_live_dup_owner_choice, SET (owner) },
  { "county.N.castle", N_("Castle"), NUMBER, 0, CST_MAX_CASTLE_TYPE, COUNTY (CST_COUNTY_CASTLE_TYPE, 1),
    CHOICE (cst_castle_type_names, cst_castle_type_labels), SET (castle) },
  { "county.N.population", N_("Population"), NUMBER, 1, MAX_PEOPLE, COUNTY (CST_COUNTY_POPULATION, 4),
    SET (population) },
  FIGURE ("happiness", N_("Happiness"), CST_COUNTY_HAPPINESS, 1, CST_MAX_PERCENT),
  FIGURE ("health", N_("Health"), CST_COUNTY_HEALTH, 1, CST_MAX_PERCENT),
  FIGURE ("tax", N_("Tax"), CST_COUNTY_TAX, 1, CST_MAX_TAX),
  { "county.N.rations", N_("Rations"), NUMBER, 0, CST_MAX_RATIONS, COUNTY (CST_COUNTY_RATIONS, 1),
    CHOICE (ration_names, ration_labels), SET (value) },
  FIGURE ("grain", N_("Grain"), CST_COUNTY_GRAIN, 4, MAX_STORES),
  FIGURE ("cattle", N_("Cattle"), CST_COUNTY_CATTLE, 4, MAX_CATTLE),

  { "army.N.lord", N_("Lord"), NUMBER, 1, CST_MAX_REALMS, ARMY (CST_UNIT_OWNER, 1),
    .dup_choice = cst_live_dup_owner_choice, SET (army_lord) },
  TROOP ("peasants", N_("Peasants"), PEASANTS),
  TROOP ("crossbows", N_("Crossbowmen"), CROSSBOWS),
  TROOP ("maces", N_("Macemen"), MACES),
  TROOP ("swords", N_("Swordsmen"), SWORDS),
  TROOP ("pikes", N_("Pikemen"), PIKES),
  TROOP ("archers", N_("Archers"), ARCHERS),
  TROOP ("knights", N_("Knights"), KNIGHTS),
  { "army.N.mercenaries", N_("Mercenaries"), NUMBER, 0, 0, ARMY (CST_UNIT_HIRED_MEN, 1), .is_read_only = TRUE },
  { "army.N.men", N_("Men in All"), NUMBER, 0, 0, ARMY (CST_UNIT_MEN, 4), .is_read_only = TRUE },
  { "army.N.morale", N_("Morale"), NUMBER, 0, CST_MAX_PERCENT, ARMY (CST_UNIT_MORALE, 1), SET (value) },
  { "army.N.name", N_("Name"), NUMBER, 0, CST_N_ARMY_NAMES - 1, ARMY (CST_UNIT_NAME, 1), SET (value) },

  { CST_BYTES ("players", CstLive, players, CST_MAX_REALMS + 1) },
  { CST_BYTES ("realms", CstLive, realms, CST_MAX_REALMS + 1) },
  { CST_BYTES ("counties", CstLive, counties, CST_MAX_COUNTIES + 1) },
  { CST_BYTES ("units", CstLive, units, CST_MAX_UNITS + 1) },
  { CST_BYTES ("bands", CstLive, bands, CST_MAX_BANDS + 1) },
  { CST_BYTES ("fields", CstLive, fields, CST_MAX_COUNTIES + 1) },
  { CST_BYTES ("game", CstLive, game, GAME_ROWS) },
  /* After the tables, so that a script that changes only these is heard. */
  COLUMN ("owner", counties, CST_COUNTY_OWNER, CST_MAX_COUNTIES + 1),
  COLUMN ("colour", counties, CST_COUNTY_COLOUR, CST_MAX_COUNTIES + 1),
  COLUMN ("counties_held", realms, CST_REALM_COUNTIES_HELD, CST_MAX_REALMS + 1),
  COLUMN ("most_held", realms, CST_REALM_MOST_HELD, CST_MAX_REALMS + 1),
  { 0 },
};
/* clang-format on */

G_STATIC_ASSERT (G_SIZEOF_MEMBER (CstLive, game) % GAME_ROWS == 0);
