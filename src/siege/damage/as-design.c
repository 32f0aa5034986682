#include "siege/damage/as-design.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"
#include "format/error.h"
#include "siege/markers/markers.h"
#include "siege/model/battlefield.h"
#include "siege/model/undamage.h"

/* The game's tables of stored points, each an x and a y of four bytes. */
#define POINT_SIZE 8
#define SAVE_GARRISON_STARTS 263204
#define SAVE_ATTACKER_STARTS 263300
#define SAVE_LANE_ROW(n) (263580 + (n) *CST_N_LANES * POINT_SIZE)
#define SAVE_POST_GROUP(n) (263772 + (n) *CST_MARKER_NUMBERS * POINT_SIZE)
#define SAVE_BUILT_LEVEL 266512

static const gsize marker_tables[CST_N_MARKER_KINDS] = {
  [CST_MARKER_GARRISON] = SAVE_GARRISON_STARTS, [CST_MARKER_ATTACKER] = SAVE_ATTACKER_STARTS,
  [CST_MARKER_PATROL] = SAVE_POST_GROUP (0),    [CST_MARKER_OIL] = SAVE_POST_GROUP (1),
  [CST_MARKER_RESERVE] = SAVE_POST_GROUP (2),   [CST_MARKER_SPARE] = SAVE_POST_GROUP (4),
  [CST_MARKER_INFANTRY] = SAVE_LANE_ROW (0),    [CST_MARKER_ARCHERS] = SAVE_LANE_ROW (1),
  [CST_MARKER_RAM] = SAVE_LANE_ROW (2),         [CST_MARKER_STAGING] = SAVE_LANE_ROW (3),
  [CST_MARKER_CATAPULT] = SAVE_LANE_ROW (5),
};

/* The game never clears the garrison's starts, so those that it does not use are left over from
 * other battles. A stale point that cannot be placed is dropped. */
static void
copy_markers (CstCastle *design, const guint8 *save)
{
  for (CstMarkerKind kind = 0; kind < CST_N_MARKER_KINDS; kind++) {
    for (int number = 0; number < cst_marker_type (kind)->n_numbers; number++) {
      const guint8 *point = save + marker_tables[kind] + number * POINT_SIZE;
      guint32 x = cst_read_u32 (point), y = cst_read_u32 (point + POINT_SIZE / 2);

      if (x > 0 && y > 0 && x < CST_CASTLE_SIDE && y < CST_CASTLE_SIDE &&
          (kind != CST_MARKER_GARRISON || cst_marker_is_used (kind, number)))
        cst_marker_place (design, (CstMarker){ kind, number, { (int) x, (int) y } }, NULL);
    }
  }
}

static gboolean
check_has_castle (const CstRecord *source, GError **error)
{
  if (source->id.kind == CST_KIND_BATTLE)
    return cst_battle_has_castle (&source->battle) ||
           cst_fail (error, CST_ERROR_REFUSED,
                     _ ("The last battle of this saved game was not fought at a castle"));

  return source->companion || !cst_record_is_unused (source) ||
         cst_fail (error, CST_ERROR_REFUSED,
                   _ ("No damage is recorded for this county, so there is no castle to copy"));
}

static CstRecordId
choose_slot (const CstRecord *source, CstMaterial material)
{
  CstRecordId id = { CST_KIND_CASTLE };

  if (source->id.kind == CST_KIND_SIEGE && source->companion)
    return source->companion->id;

  if (source->id.kind == CST_KIND_BATTLE && source->save)
    id.index =
      cst_read_u32 ((const guint8 *) g_bytes_get_data (source->save, NULL) + SAVE_BUILT_LEVEL);
  if (id.index >= CST_N_CASTLES || cst_record_id_material (id) != material)
    for (id.index = 0; cst_record_id_material (id) != material;)
      id.index++;
  return id;
}

CstRecord *
cst_damage_as_design (const CstRecord *source, GError **error)
{
  CstMaterial material = cst_battlefield_material_of (source);
  CstRecord *design;

  g_return_val_if_fail (source->id.kind == CST_KIND_SIEGE || source->id.kind == CST_KIND_BATTLE,
                        NULL);

  if (!check_has_castle (source, error))
    return NULL;

  design = cst_record_new (choose_slot (source, material));
  if (source->id.kind == CST_KIND_BATTLE) {
    cst_undamage_battle (design->castle.frame, &source->battle, material);
    if (source->save)
      copy_markers (&design->castle, g_bytes_get_data (source->save, NULL));
  } else if (source->companion) {
    design->castle = source->companion->castle;
  } else {
    cst_undamage_siege (design->castle.frame, &source->siege, material);
  }
  return design;
}
