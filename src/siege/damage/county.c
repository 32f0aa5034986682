#include "siege/damage/county.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"
#include "format/error.h"
#include "siege/model/slot.h"

#define FIELD(offset) ((offset) -CST_DAMAGE_FIELDS_START)

enum {
  STATE = FIELD (0x1C3),
  PERCENT_BUILT = FIELD (0x1C4),
  BILL_LEFT = FIELD (0x1CC), /* work, stone and wood */
  BILL_TOTAL = FIELD (0x1D8),
  MOAT_FILLED = FIELD (0x1E4),
  WALL_DAMAGE = FIELD (0x1E6),
  BREACH_SCORE = FIELD (0x1E8),
  APPROACH_SCORE = FIELD (0x1EC),
  INNER_GATES_BROKEN = FIELD (0x1F0),
  OUTER_GATE_OPEN = FIELD (0x1F1),
  DAMAGED_LEVEL = FIELD (0x1F9),
};

enum {
  WORK_PER_BREACH = 15,
  WORK_PER_MOAT_CELL = 5,
  WOOD_PER_BREACH = 10,
  STONE_PER_BREACH = 15,
  SCORE_WHEN_DRY = 500,
  SCORE_OF_OPEN_GATE = 4,
};

static const guint8 *
saved_county (const CstRecord *siege)
{
  return (const guint8 *) g_bytes_get_data (siege->save, NULL) + CST_SAVE_COUNTY (siege->id.index);
}

CstCastleState
cst_siege_state (const CstRecord *siege)
{
  guint8 state = siege->siege.county_fields[STATE];

  return state <= CST_CASTLE_DAMAGED ? state : CST_CASTLE_WHOLE;
}

int
cst_siege_level (const CstRecord *siege)
{
  const guint8 *county;
  int level;

  if (!siege->save)
    return -1;

  county = saved_county (siege);
  if (cst_siege_state (siege) == CST_CASTLE_DAMAGED)
    level = siege->siege.county_fields[DAMAGED_LEVEL];
  else if (cst_siege_state (siege) == CST_CASTLE_BEING_BUILT &&
           county[CST_COUNTY_PREVIOUS_CASTLE_TYPE])
    level = county[CST_COUNTY_PREVIOUS_CASTLE_TYPE] - 1;
  else
    level = county[CST_COUNTY_CASTLE_TYPE] - 1;
  return level < CST_N_CASTLES ? level : -1;
}

gboolean
cst_county_takes_damage (const CstRecord *siege, GError **error)
{
  if (!siege->save)
    return TRUE;
  if (cst_siege_level (siege) < 0)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("County %u has no castle in this saved game"),
                     siege->id.index);
  /* Building and repairs share one bill, so recording damage would lose the work in hand. */
  if (cst_siege_state (siege) == CST_CASTLE_BEING_BUILT)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("The castle of county %u is still being built in this saved game"),
                     siege->id.index);

  return TRUE;
}

static void
write_bill (guint8 *at, guint32 work, guint32 stone, guint32 wood)
{
  cst_write_u32 (at, work);
  cst_write_u32 (at + 4, stone);
  cst_write_u32 (at + 8, wood);
}

static void
mark_whole (CstRecord *siege)
{
  const guint8 *saved = saved_county (siege) + CST_DAMAGE_FIELDS_START;
  guint8 *fields = siege->siege.county_fields;

  if (saved[STATE] == CST_CASTLE_WHOLE) {
    memcpy (fields, saved, CST_DAMAGE_FIELDS_SIZE);
    return;
  }

  fields[STATE] = CST_CASTLE_WHOLE;
  fields[PERCENT_BUILT] = 100;
  write_bill (fields + BILL_LEFT, 0, 0, 0);
  memset (fields + MOAT_FILLED, 0, OUTER_GATE_OPEN + 1 - MOAT_FILLED);
  fields[DAMAGED_LEVEL] = 0;
}

/* The game builds @design and lays the block over it. The scores and the count of gates replace
 * those of a fresh siege, so they start from the same values. */
static void
mark_damaged (guint8 *fields, CstRecordId design, const CstToll *toll)
{
  gboolean wooden = cst_record_id_material (design) == CST_MATERIAL_WOOD;
  guint32 gate_score = toll->outer_gate ? SCORE_OF_OPEN_GATE : 0;
  /* With no work to do, the repair would be over at the end of the season. */
  guint32 work = MAX (WORK_PER_BREACH * toll->breaches + WORK_PER_MOAT_CELL * toll->moat_filled,
                      WORK_PER_BREACH);

  fields[STATE] = CST_CASTLE_DAMAGED;
  fields[PERCENT_BUILT] = 0;
  write_bill (fields + BILL_LEFT, work, wooden ? 0 : STONE_PER_BREACH * toll->breaches,
              wooden ? WOOD_PER_BREACH * toll->breaches : 0);
  memcpy (fields + BILL_TOTAL, fields + BILL_LEFT, BILL_TOTAL - BILL_LEFT);
  cst_write_u16 (fields + MOAT_FILLED, toll->moat_filled);
  cst_write_u16 (fields + WALL_DAMAGE, toll->breaches);
  cst_write_u32 (fields + BREACH_SCORE, gate_score);
  cst_write_u32 (fields + APPROACH_SCORE, (toll->has_moat ? 0 : SCORE_WHEN_DRY) + gate_score);
  fields[INNER_GATES_BROKEN] =
    MIN (cst_slot_of (design)->inner_gate_broken + toll->inner_gates, G_MAXUINT8);
  fields[OUTER_GATE_OPEN] = toll->outer_gate;
  fields[DAMAGED_LEVEL] = design.index;
}

void
cst_county_record_toll (CstRecord *siege, const CstToll *toll)
{
  CstRecordId design = { CST_KIND_CASTLE, cst_siege_level (siege) };

  if (siege->companion && siege->companion->id.kind == CST_KIND_CASTLE)
    design = siege->companion->id;

  if (!siege->save)
    return;
  if (toll->any && cst_county_takes_damage (siege, NULL))
    mark_damaged (siege->siege.county_fields, design, toll);
  else if (cst_siege_state (siege) == CST_CASTLE_DAMAGED)
    mark_whole (siege);
}
