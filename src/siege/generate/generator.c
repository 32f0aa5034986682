/* Rolls blueprints until one builds into a castle that the rules find no fault with. */
#include "siege/generate/generator.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "siege/domain.h"
#include "siege/generate/blueprint.h"
#include "siege/generate/templates.h"
#include "siege/model/slot.h"

#define MAX_ATTEMPTS 100

/* The walls keep within these, which leaves room for a moat and for the armies around it. */
#define AXIS (CST_CASTLE_SIDE / 2)
#define NORTH_LIMIT 10
#define SOUTH_LIMIT 54
#define BARBICAN_LIMIT 59
#define MAX_WIDTH 52
#define BARBICAN_WIDTH 14

typedef struct {
  guint64 seed;
  int n_rolls;
  gboolean stone;
  int grandeur; /* 0 for a palisade, up to 4 for a royal castle */
  CstBlueprint blueprint;
} Draft;

static int
roll (Draft *draft, int least, int most)
{
  CstPoint at = { draft->n_rolls++, (int) (draft->seed >> 32) };

  return least + (int) (cst_point_hash (at, (guint32) draft->seed) % (guint32) (most - least + 1));
}

/* MIN() and MAX() would roll a second time. */
static int
at_most (int value, int limit)
{
  return MIN (value, limit);
}

static int
at_least (int value, int limit)
{
  return MAX (value, limit);
}

static gboolean
chance (Draft *draft, int percent)
{
  return roll (draft, 0, 99) < percent;
}

/* An even width lets a block be centred on a gate. */
static CstSize
roll_size (Draft *draft, CstSize least, CstSize most)
{
  CstSize size;

  size.width = 2 * roll (draft, least.width / 2, MIN (most.width, MAX_WIDTH) / 2);
  size.height = roll (draft, least.height, most.height);
  return size;
}

/* Timber follows a curve well, and the stone sheet has no pictures for one. */
static CstBlock
roll_block (Draft *draft, int middle, int north, CstSize size)
{
  CstBlock block = { { middle - size.width / 2, north, size.width, size.height } };

  if (!draft->stone && chance (draft, 75))
    block.radius = roll (draft, 4, MAX (MIN (size.width - 8, size.height) / 2 - 1, 4));
  return block;
}

static CstPoint
middle_of (CstRect rect)
{
  return (CstPoint){ rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2 };
}

/* Outworks. Each adds a block to the outer ward, reaching well into the main one. */

static void
add_wings (Draft *draft, CstRect body, CstBlock *block)
{
  int reach = roll (draft, 7, 9);
  int height = at_least (body.height - 2 * roll (draft, 7, 9), 12);

  *block = roll_block (draft, AXIS, body.y + (body.height - height) / 2,
                       (CstSize){ MIN (body.width + 2 * reach, MAX_WIDTH), height });
}

static void
add_annex (Draft *draft, CstRect body, CstBlock *block)
{
  int reach = at_most (roll (draft, 8, 12), (MAX_WIDTH - body.width) / 2);
  int height = roll (draft, 14, MAX (body.height - 8, 14));
  int side = chance (draft, 50) ? -1 : 1;

  *block = roll_block (draft, AXIS + side * reach, body.y, (CstSize){ body.width, height });
}

static void
add_apse (Draft *draft, CstRect body, CstBlock *block)
{
  int reach = at_most (roll (draft, 7, 11), body.y - NORTH_LIMIT);
  int width = at_least (body.width - 2 * roll (draft, 6, 9), 14);

  *block = roll_block (draft, AXIS, body.y - reach, (CstSize){ width, reach + body.height / 2 });
}

/* One that stands to a side makes attackers cross the bailey under the walls. */
static void
add_barbican (Draft *draft, CstBlock body, CstBlock *block)
{
  CstRect rect = body.rect;
  int reach = at_most (roll (draft, 6, 8), BARBICAN_LIMIT + 1 - rect.y - rect.height);
  int leeway = (rect.width - BARBICAN_WIDTH) / 2;
  int shift = body.radius == 0 && chance (draft, 40) ? roll (draft, -1, 1) * leeway : 0;

  *block = (CstBlock){ { rect.x + leeway + shift, rect.y + rect.height / 2, BARBICAN_WIDTH,
                         (rect.height + 1) / 2 + reach } };
  draft->blueprint.wards[0].gatehouse = TRUE;
}

/* Layouts. Each sets the wards' blocks and the keep. */

static void
lay_out_single (Draft *draft)
{
  int extra = 2 * draft->grandeur;
  CstSize size =
    roll_size (draft, (CstSize){ 24 + extra, 20 + extra }, (CstSize){ 32 + extra, 26 + extra });
  gboolean barbican = chance (draft, 30);
  int south = barbican ? SOUTH_LIMIT - 8 : SOUTH_LIMIT - roll (draft, 1, 4);
  CstBlock *blocks = draft->blueprint.wards[0].blocks;
  CstRect body;

  blocks[0] = roll_block (draft, AXIS, south + 1 - size.height, size);
  body = blocks[0].rect;
  if (barbican)
    add_barbican (draft, blocks[0], &blocks[1]);
  if (chance (draft, 55))
    (chance (draft, 50) ? add_wings : add_annex) (draft, body, &blocks[2]);
  else if (body.y >= NORTH_LIMIT + 7 && chance (draft, 70))
    add_apse (draft, body, &blocks[2]);

  draft->blueprint.n_wards = 1;
  draft->blueprint.keep = middle_of (body);
  draft->blueprint.keep.x += roll (draft, -1, 1) * (body.width - 20) / 3;
  draft->blueprint.keep.y -= roll (draft, 1, 3);
}

static CstSize
roll_inner_size (Draft *draft)
{
  return draft->stone ? roll_size (draft, (CstSize){ 22, 20 }, (CstSize){ 28, 23 })
                      : roll_size (draft, (CstSize){ 18, 16 }, (CstSize){ 24, 21 });
}

static void
set_inner_ward (Draft *draft, CstBlock block)
{
  draft->blueprint.n_wards = 2;
  draft->blueprint.wards[1].blocks[0] = block;
  draft->blueprint.keep = middle_of (block.rect);
  draft->blueprint.keep.y -= draft->stone ? 2 : 1;
}

/* The inner ward stands at the head of the bailey, in its middle or to one side, and the two share
 * a wall. */
static void
lay_out_motte (Draft *draft)
{
  CstSize inner = roll_inner_size (draft);
  int south = SOUTH_LIMIT - roll (draft, 0, 3);
  int forecourt = at_most (roll (draft, 15, 20), south + 1 - NORTH_LIMIT - inner.height);
  int north = south + 1 - forecourt - inner.height;
  int overlap = draft->stone && chance (draft, 35) ? inner.height : roll (draft, 6, 11);
  int width = at_most (inner.width + 2 * roll (draft, 7, 8 + draft->grandeur), MAX_WIDTH);
  int shift = roll (draft, -1, 1) * (width - inner.width) / 2;
  CstBlock *blocks = draft->blueprint.wards[0].blocks;

  blocks[0] = roll_block (draft, AXIS, south + 1 - forecourt - overlap,
                          (CstSize){ width, forecourt + overlap });
  blocks[1] = roll_block (draft, AXIS + (draft->stone ? shift : shift / 2), north, inner);
  if (chance (draft, 35))
    add_barbican (draft, blocks[0], &blocks[2]);
  set_inner_ward (draft, blocks[1]);
}

static void
lay_out_concentric (Draft *draft)
{
  CstSize inner = roll_inner_size (draft);
  int lists = draft->stone ? roll (draft, 10, 12) : roll (draft, 7, 9); /* from face to face */
  int south = SOUTH_LIMIT - (draft->stone ? 0 : roll (draft, 0, 3));
  int north = at_least (south + 1 - roll (draft, 12, 14) - inner.height, NORTH_LIMIT + 10);
  int outer_north = MAX (north - lists, NORTH_LIMIT);
  CstBlock block = roll_block (draft, AXIS, north, inner);
  CstBlock *outer = draft->blueprint.wards[0].blocks;

  outer[0] = roll_block (draft, AXIS, outer_north,
                         (CstSize){ inner.width + 2 * lists, south + 1 - outer_north });
  if (outer[0].radius > 0)
    outer[0].radius = MIN (outer[0].radius, block.radius + lists);
  if (chance (draft, 45))
    add_barbican (draft, outer[0], &outer[1]);
  set_inner_ward (draft, block);
}

static void
roll_ward (Draft *draft, CstWard *ward, gboolean outer)
{
  ward->corners = chance (draft, 22 * draft->grandeur - 25) ? CST_TOWERS_ROUND : CST_TOWERS_SQUARE;
  /* A round wall of timber has no corners, and would otherwise have no towers either. */
  if (chance (draft, !outer ? 25 : draft->stone ? 75 : 100))
    ward->tower_spacing = draft->stone ? roll (draft, 14, 22) : roll (draft, 6, 12);
  ward->gatehouse |= chance (draft, outer ? 85 : 30);
  ward->n_houses = outer ? roll (draft, 2, 4) + draft->grandeur : roll (draft, 1, 2);
}

static void
roll_blueprint (Draft *draft, const CstSlot *slot)
{
  static const int concentric_odds[CST_N_CASTLES] = { 0, 25, 10, 0, 55 };
  CstBlueprint *blueprint = &draft->blueprint;

  *blueprint = (CstBlueprint){ .salt = (guint32) roll (draft, 0, G_MAXUINT16) };

  /* Where the attackers make for an inner gate, there has to be one. */
  if (slot->inner_gate_broken || (slot->ignores_gates && chance (draft, 50)))
    lay_out_single (draft);
  else if (chance (draft, concentric_odds[draft->grandeur]))
    lay_out_concentric (draft);
  else
    lay_out_motte (draft);

  for (int i = 0; i < blueprint->n_wards; i++)
    roll_ward (draft, &blueprint->wards[i], i == 0);

  blueprint->wards[0].drawbridge = slot->lowers_drawbridge;
  if (slot->lowers_drawbridge || slot->needs_moat || chance (draft, 25))
    blueprint->moat = roll (draft, 3, 4);
}

gboolean
cst_castle_generate (CstRecord *design, guint64 seed, GError **error)
{
  g_autoptr (CstRecord) trial = NULL;
  Draft draft = { seed };

  if (!cst_record_id_is_design (design->id))
    return cst_fail (error, CST_ERROR_USAGE, _ ("Only a castle’s design can hold a new castle"));

  /* Without the armies of a skirmish, whose problems no masonry could mend. */
  trial = cst_record_new (design->id);
  trial->castle = design->castle;
  draft.stone = cst_masonry_is_stone (design);
  draft.grandeur = (int) cst_template_suggest (design->id);
  /* Slots that play alike should still look different for one seed. */
  draft.n_rolls = (int) (design->id.kind * CST_N_SKIRMISHES + design->id.index) << 16;

  for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    g_autoptr (GPtrArray) problems = NULL;

    roll_blueprint (&draft, cst_slot_of (design->id));
    if (!cst_blueprint_build (&draft.blueprint, trial))
      continue;

    problems = cst_problems_find (&cst_castle_domain, trial);
    if (problems->len == 0) {
      design->castle = trial->castle;
      return TRUE;
    }
  }
  return cst_fail (error, CST_ERROR_REFUSED,
                   _ ("This seed gives no playable castle. Try another."));
}
