/* The blueprints of the five templates. */
#include "siege/generate/templates.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/generate/blueprint.h"
#include "siege/model/slot.h"

enum {
  PALISADE,
  MOTTE,
  NORMAN,
  STONE,
  ROYAL
};

/* clang-format off */
const CstTemplate cst_templates[CST_N_CASTLES] = {
  [PALISADE] = { "palisade", N_("Palisade"), N_("One ring of stakes with a towered gate") },
  [MOTTE] = { "motte", N_("Motte and Bailey"), N_("Two rings of stakes within a moat") },
  [NORMAN] = { "norman", N_("Norman Keep"), N_("Square towers, and a forecourt before the keep") },
  [STONE] = { "stone", N_("Stone Castle"), N_("Round towers, a moat and a drawbridge") },
  [ROYAL] = { "royal", N_("Royal Castle"), N_("One wall within another, behind a drawbridge") },
};

static const CstBlueprint blueprints[CST_N_CASTLES] = {
  [PALISADE] = {
    .wards = { { .blocks = { { { 25, 26, 30, 24 }, 7 } }, .tower_spacing = 16, .gatehouse = TRUE,
                 .n_houses = 3 } },
    .n_wards = 1, .keep = { 39, 34 }, .salt = 1,
  },
  [MOTTE] = {
    .wards = { { .blocks = { { { 21, 29, 38, 23 }, 8 }, { { 29, 14, 22, 22 }, 7 } },
                 .tower_spacing = 7, .gatehouse = TRUE, .n_houses = 4 },
               { .blocks = { { { 29, 14, 22, 22 }, 7 } }, .n_houses = 1 } },
    .n_wards = 2, .keep = { 39, 22 }, .moat = 3, .salt = 2,
  },
  [NORMAN] = {
    .wards = { { .blocks = { { { 21, 30, 38, 23 } }, { { 27, 14, 26, 22 } } },
                 .corners = CST_TOWERS_SQUARE, .gatehouse = TRUE, .n_houses = 4 },
               { .blocks = { { { 27, 14, 26, 22 } } }, .n_houses = 1 } },
    .n_wards = 2, .keep = { 39, 22 }, .salt = 3,
  },
  [STONE] = {
    .wards = { { .blocks = { { { 21, 17, 38, 34 } } }, .corners = CST_TOWERS_ROUND,
                 .tower_spacing = 20, .gatehouse = TRUE, .drawbridge = TRUE, .n_houses = 5 } },
    .n_wards = 1, .keep = { 39, 29 }, .moat = 3, .salt = 4,
  },
  [ROYAL] = {
    .wards = { { .blocks = { { { 15, 10, 50, 45 } } }, .corners = CST_TOWERS_SQUARE,
                 .tower_spacing = 18, .gatehouse = TRUE, .drawbridge = TRUE, .n_houses = 6 },
               { .blocks = { { { 26, 20, 28, 23 } } }, .corners = CST_TOWERS_ROUND,
                 .n_houses = 2 } },
    .n_wards = 2, .keep = { 39, 29 }, .moat = 3, .salt = 5,
  },
};
/* clang-format on */

gboolean
cst_template_parse (guint *level, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cst_templates); i++) {
    if (g_str_equal (name, cst_templates[i].name)) {
      *level = i;
      return TRUE;
    }
    g_string_append_printf (names, " %s", cst_templates[i].name);
  }
  return cst_fail (error, CST_ERROR_USAGE, _ ("There is no template “%s”; there are:%s"), name,
                   names->str);
}

guint
cst_template_suggest (CstRecordId design)
{
  const CstSlot *slot = cst_slot_of (design);

  if (cst_record_id_material (design) == CST_MATERIAL_WOOD)
    return slot->inner_gate_broken ? PALISADE : MOTTE;
  if (!slot->lowers_drawbridge)
    return NORMAN;

  return slot->inner_gate_broken ? STONE : ROYAL;
}

void
cst_template_build (CstRecord *design, guint level)
{
  g_return_if_fail (level < CST_N_CASTLES);

  if (!cst_blueprint_build (&blueprints[level], design))
    g_critical ("The template “%s” does not fit together", cst_templates[level].name);
}
