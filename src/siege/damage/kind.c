/* Siege damage and a save's last battlefield: their planes and properties, and where they lie. */
#include <glib/gi18n-lib.h>

#include "campaign/paint/counties.h"
#include "edit/property.h"
#include "siege/damage/as-design.h"
#include "siege/damage/battle.h"
#include "siege/damage/damage.h"
#include "siege/damage/fit.h"
#include "siege/kinds.h"
#include "store/storage.h"

#define BLOCK_SIZE offsetof (CstSiege, county_fields)

/* clang-format off */
#define GRID { CST_CASTLE_SIDE, CST_CASTLE_SIDE }
/* clang-format on */

static const CstPlane siege_planes[] = {
  CST_INTERLEAVED (CstSiegeCell, frame, GRID),
  CST_INTERLEAVED (CstSiegeCell, flags, GRID),
};

static const CstProperty siege_properties[] = {
  { CST_BYTES ("county_fields", CstSiege, county_fields, 1) },
  { 0 },
};

static void
locate_siege (CstPlace place, GBytes *file, GArray *pieces)
{
  gboolean in_save = place.role == CST_ROLE_SAVE;
  guint county = place.id.index;

  cst_pieces_add (pieces, 0, (in_save ? CST_SAVE_SIEGE_BLOCKS : 0) + (county - 1) * BLOCK_SIZE,
                  BLOCK_SIZE);
  if (in_save)
    cst_pieces_add (pieces, BLOCK_SIZE, CST_SAVE_COUNTY (county) + CST_DAMAGE_FIELDS_START,
                    CST_DAMAGE_FIELDS_SIZE);
}

static char *
dup_siege_title (const CstRecord *siege, const CstFinder *finder)
{
  const CstRecord *played = cst_record_find_played_map (siege, finder);
  guint county = siege->id.index;
  gboolean is_named = played && cst_county_set_has (cst_map_get_counties (&played->map), county);

  return cst_map_dup_county_name (is_named ? &played->map : NULL, county);
}

/* A save has a block for each of 16 counties, but most have no castle to damage. */
static gboolean
is_siege_listed (const CstRecord *siege)
{
  return !siege->save || cst_siege_level (siege) >= 0 || !cst_record_is_unused (siege);
}

static const CstRecord *
find_design (const CstRecord *siege, const CstFinder *finder)
{
  const CstRecord *designs[CST_N_CASTLES];
  int chosen;

  for (guint level = 0; level < CST_N_CASTLES; level++)
    designs[level] = cst_finder_find (finder, (CstRecordId){ CST_KIND_CASTLE, level });
  chosen = cst_siege_choose_design (siege, designs, CST_N_CASTLES);
  return chosen >= 0 ? designs[chosen] : NULL;
}

/* The game leaves the block behind when a castle is repaired, and never reads it again. */
static void
follow_design (CstRecord *siege, const CstRecord *before)
{
  if (!siege->save || cst_siege_state (siege) == CST_CASTLE_DAMAGED)
    cst_siege_follow_design (siege, before);
}

const CstKindInfo cst_siege_kind = {
  .layout = { "siege", GRID, siege_planes, G_N_ELEMENTS (siege_planes), BLOCK_SIZE,
              sizeof (CstSiege), siege_properties },
  .domain = &cst_siege_domain,
  .storage =
    &(const CstStorage){ CST_ROLE_SIEGES, CST_ROLES (CST_ROLE_SAVE), .locate = locate_siege },
  .first = 1,
  .last = CST_N_SIEGES,
  .section = CST_SECTION_SIEGES,
  .heading = N_ ("Siege Damage"),
  .family = CST_KIND_CASTLE,
  .used_size = BLOCK_SIZE,
  .unused_label = N_ ("no damage recorded"),
  .dup_title = dup_siege_title,
  .is_listed = is_siege_listed,
  .find_companion = find_design,
  .lies_over_design = TRUE,
  .follow_design = follow_design,
  .as_design = cst_damage_as_design,
};

static const CstPlane battle_planes[] = {
  CST_INTERLEAVED (CstBattleCell, damage, GRID),  CST_INTERLEAVED (CstBattleCell, flags, GRID),
  CST_INTERLEAVED (CstBattleCell, draw, GRID),    CST_INTERLEAVED (CstBattleCell, frame, GRID),
  CST_INTERLEAVED (CstBattleCell, height, GRID),  CST_INTERLEAVED (CstBattleCell, figure, GRID),
  CST_INTERLEAVED (CstBattleCell, missile, GRID), CST_INTERLEAVED (CstBattleCell, surface, GRID),
};

static void
locate_battle (CstPlace place, GBytes *file, GArray *pieces)
{
  cst_pieces_add (pieces, 0, CST_SAVE_BATTLE_CELLS, sizeof (CstBattle));
}

static char *
dup_battle_title (const CstRecord *battle, const CstFinder *finder)
{
  return g_strdup (_ ("Last Battle"));
}

const CstKindInfo cst_battle_kind = {
  .layout = { "battle", GRID, battle_planes, G_N_ELEMENTS (battle_planes), sizeof (CstBattle),
              sizeof (CstBattle) },
  .domain = &cst_battle_domain,
  .storage = &(const CstStorage){ .role = CST_ROLE_SAVE, .locate = locate_battle },
  .section = CST_SECTION_SAVES,
  .family = CST_KIND_CASTLE,
  .used_size = sizeof (CstBattle),
  .unused_label = N_ ("empty"),
  .dup_title = dup_battle_title,
  .as_design = cst_damage_as_design,
};
