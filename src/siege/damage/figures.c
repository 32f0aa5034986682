#include "siege/damage/figures.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"
#include "siege/model/cell.h"
#include "siege/model/sides.h"

#define SAVE_FIGURES 163080
#define FALLEN_COLOUR 0x77767BFFu
#define BYTES_PER_LINE 8

enum {
  FIGURE_TYPE = 0x12,
  FIGURE_FACING = 0x18,
  FIGURE_X = 0x20,
  FIGURE_Y = 0x22,
  FIGURE_OWNER = 0x2C,
  FIGURE_STATE = 0x31,
  FIGURE_WALK_COUNTER = 0x32,
  FIGURE_GROUP = 0x178,
  FIGURE_SIDE = 0x17A,
  FIGURE_DAMAGE = 0x19A,
  FIGURE_MELEE = 0x19C,
  FIGURE_MEN = 0x1A0,
};

enum {
  STATE_DYING = 2,
  STATE_WRECKED = 15,
};

typedef struct {
  const char *label;
  CstPinIcon icon;
} Troop;

static const Troop troops[] = {
  { N_ ("Peasants"), CST_PIN_PITCHFORK },
  { N_ ("Crossbowmen"), CST_PIN_CROSSBOW },
  { N_ ("Macemen"), CST_PIN_MACE },
  { N_ ("Swordsmen"), CST_PIN_SWORD },
  { N_ ("Pikemen"), CST_PIN_PIKE },
  { N_ ("Archers"), CST_PIN_BOW },
  { N_ ("Knights"), CST_PIN_HORSE },
  { N_ ("Catapult"), CST_PIN_CATAPULT },
  { N_ ("Siege tower"), CST_PIN_SIEGE_TOWER },
  { N_ ("Battering ram"), CST_PIN_RAM },
  { N_ ("Oil pot"), CST_PIN_OIL },
};

static const char *const facings[] = {
  N_ ("North"), N_ ("North-east"), N_ ("East"), N_ ("South-east"),
  N_ ("South"), N_ ("South-west"), N_ ("West"), N_ ("North-west"),
};

static const Troop *
troop_of (const CstFigure *figure)
{
  static const Troop unknown = { N_ ("Unknown"), CST_PIN_ARMY };

  return figure->type < G_N_ELEMENTS (troops) ? &troops[figure->type] : &unknown;
}

static int
read_signed (const guint8 *bytes, int offset)
{
  return (gint16) cst_read_u16 (bytes + offset);
}

guint
cst_figures_read (const CstRecord *battle, CstFigure figures[CST_MAX_FIGURES])
{
  guint count = 0;

  for (guint slot = 1; battle->save && slot <= CST_MAX_FIGURES; slot++) {
    const guint8 *bytes = (const guint8 *) g_bytes_get_data (battle->save, NULL) + SAVE_FIGURES +
                          slot * CST_FIGURE_SIZE;

    if (bytes[FIGURE_OWNER] == 0)
      continue;
    figures[count++] = (CstFigure){
      .slot = slot,
      .at = { read_signed (bytes, FIGURE_X), read_signed (bytes, FIGURE_Y) },
      .owner = bytes[FIGURE_OWNER],
      .type = bytes[FIGURE_TYPE],
      .state = bytes[FIGURE_STATE],
      .facing = bytes[FIGURE_FACING],
      .attacker = bytes[FIGURE_SIDE] != 0,
      .alive = bytes[FIGURE_STATE] != STATE_DYING && bytes[FIGURE_STATE] != STATE_WRECKED,
      .men = read_signed (bytes, FIGURE_MEN),
      .bytes = bytes,
    };
  }
  return count;
}

static const char *
side_label (const CstFigure *figure)
{
  return figure->attacker ? _ ("Attackers") : _ ("Defenders");
}

char *
cst_figures_summarize (const CstRecord *battle, CstPoint at)
{
  CstFigure figures[CST_MAX_FIGURES];
  guint count = cst_figures_read (battle, figures);

  for (const CstFigure *figure = figures; figure < figures + count; figure++)
    if (cst_point_equal (figure->at, at))
      return g_strjoin (" · ", side_label (figure), _ (troop_of (figure)->label), NULL);

  return NULL;
}

static void
describe_bytes (const CstFigure *figure, GArray *facts)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < CST_FIGURE_SIZE; i++) {
    if (i % BYTES_PER_LINE == 0)
      g_string_append_printf (text, "%s%03X ", i ? "\n" : "", i);
    g_string_append_printf (text, " %02X", figure->bytes[i]);
  }
  cst_facts_add (facts, _ ("Figure’s bytes"), "%s", text->str)->monospace = TRUE;
}

static const char *
state_label (const CstFigure *figure)
{
  if (figure->alive)
    return _ ("In action");

  return figure->state == STATE_DYING ? _ ("Dying") : _ ("Wrecked");
}

static void
describe_figure (const CstFigure *figure, GArray *facts)
{
  /* Translators: a soldier or an engine on the battlefield. */
  cst_facts_add (facts, _ ("Figure"), "%s (%u)", _ (troop_of (figure)->label), figure->slot);
  /* Translators: the attackers or the defenders. */
  cst_facts_add (facts, _ ("Side"), "%s", side_label (figure));
  cst_facts_add (facts, _ ("Realm"), "%u", figure->owner);
  cst_facts_add (facts, _ ("Group"), "%u", figure->bytes[FIGURE_GROUP]);
  cst_facts_add (facts, _ ("Men"), "%d", figure->men);
  cst_facts_add (facts, _ ("State"), "%s (%u)", state_label (figure), figure->state);
  /* Translators: heads the direction in which a soldier looks. */
  cst_facts_add (facts, _ ("Facing"), "%s",
                 figure->facing < G_N_ELEMENTS (facings) ? _ (facings[figure->facing])
                                                         : _ ("Unknown"));
  cst_facts_add (facts, _ ("Damage taken"), "%d", read_signed (figure->bytes, FIGURE_DAMAGE));
  cst_facts_add (facts, _ ("Melee attack"), "%d", read_signed (figure->bytes, FIGURE_MELEE));
  cst_facts_add (facts, _ ("Walk counter"), "%u", figure->bytes[FIGURE_WALK_COUNTER]);
  describe_bytes (figure, facts);
}

void
cst_figures_describe (const CstRecord *battle, CstPoint at, GArray *facts)
{
  CstFigure figures[CST_MAX_FIGURES];
  guint count = cst_figures_read (battle, figures);

  for (guint i = 0; i < count; i++)
    if (cst_point_equal (figures[i].at, at))
      describe_figure (&figures[i], facts);
}

void
cst_sketch_figures (const CstRecord *battle, const CstRecord *original, CstSketch *sketch)
{
  CstFigure figures[CST_MAX_FIGURES];
  guint count = cst_figures_read (battle, figures);
  gboolean any_fallen = FALSE;

  for (const CstFigure *figure = figures; figure < figures + count; figure++) {
    CstColour colour = figure->attacker ? CST_ATTACKERS_COLOUR : CST_DEFENDERS_COLOUR;

    if (cst_castle_contains (figure->at))
      cst_sketch_add_pin (sketch, figure->at.x + 0.5, figure->at.y + 0.5, troop_of (figure)->icon,
                          figure->alive ? colour : FALLEN_COLOUR, NULL);
    any_fallen |= !figure->alive;
  }

  cst_sketch_add_key (sketch, CST_DEFENDERS_COLOUR, _ ("Defenders"));
  cst_sketch_add_key (sketch, CST_ATTACKERS_COLOUR, _ ("Attackers"));
  if (any_fallen)
    cst_sketch_add_key (sketch, FALLEN_COLOUR, _ ("Dying or wrecked"));
}
