#include "skirmish/generate/generator.h"

#include <glib/gi18n-lib.h>

#include "edit/domain.h"
#include "format/error.h"
#include "format/skr.h"
#include "skirmish/generate/country.h"
#include "skirmish/kinds.h"
#include "skirmish/paint/selection.h"

#define MAX_ATTEMPTS 100

/* The game shows these, so they stay in its language. */
static const CstName captions[CST_N_COUNTRIES][CST_N_CAPTIONS] = {
  [CST_COUNTRY_RIVER] = { { "The River" },
                          { "River Crossing" },
                          { "A river parts the armies. Whoever holds the crossing holds the "
                            "day." } },
  [CST_COUNTRY_PASS] = { { "The Pass" },
                         { "Forest Pass" },
                         { "Deep forest parts the armies, and the way through is narrow." } },
  [CST_COUNTRY_PLAIN] = { { "The Plain" },
                          { "Open Plain" },
                          { "There is room here for a charge, and little to hide behind." } },
};

static const CstTurn likenesses[] = {
  [CST_FIELD_MIRRORED] = CST_TURN_FLIP_Y, [CST_FIELD_ROTATED] = CST_TURN_HALF
};

static const char *const briefing_rules[] = {
  "text-unended",  "army-empty", "army-overflow", "engines-idle", "figures-excess",
  "groups-excess", NULL,
};

static void
name_battle (CstField *field, CstCountry country)
{
  CstField blank;

  cst_skr_blank_battle (&blank);
  for (CstCaption i = 0; i < CST_N_CAPTIONS; i++) {
    g_autofree char *text = cst_name_dup (&field->briefing.captions[i]);
    gboolean is_ours = !*text || g_str_equal (text, blank.briefing.captions[i].text);

    for (CstCountry other = 0; other < CST_N_COUNTRIES; other++)
      is_ours |= g_str_equal (text, captions[other][i].text);
    if (is_ours)
      field->briefing.captions[i] = captions[country][i];
  }
}

/* What no fix could mend in the armies is not the ground's fault. */
static gboolean
has_sound_ground (const CstRecord *record)
{
  g_autoptr (GPtrArray) problems = cst_problems_find (&cst_field_domain, record);

  for (guint i = 0; i < problems->len; i++)
    if (!g_strv_contains (briefing_rules, ((const CstProblem *) problems->pdata[i])->rule->id))
      return FALSE;

  return TRUE;
}

static gboolean
generate (CstRecord *record, const CstWish *wish, GError **error)
{
  g_autoptr (CstRecord) trial = cst_record_copy (record);
  CstCountry country = wish->chosen[CST_FIELD_CHOICE_LAND];
  CstTurn likeness = likenesses[wish->chosen[CST_FIELD_CHOICE_SYMMETRY]];
  CstField rolled = { 0 };

  for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    cst_country_roll (&rolled, country, likeness, wish->seed, attempt);
    cst_field_copy_terrain (&trial->field, &rolled);
    if (!has_sound_ground (trial))
      continue;

    record->field = trial->field;
    cst_problems_fix (&cst_field_domain, record, CST_SEVERITY_WARNING, briefing_rules);
    if (record->field.source == CST_FIELD_CUSTOM)
      name_battle (&record->field, country);
    return TRUE;
  }
  return cst_fail (error, CST_ERROR_REFUSED,
                   _ ("This seed gives no playable battlefield. Try another."));
}

/* clang-format off */
const CstGenerator cst_field_generator = {
  N_("Generate a Field Battle"),
  {
    [CST_FIELD_CHOICE_LAND] = { "land", N_("Land"),
      (const char *const[]){ "river", "pass", "plain", NULL },
      (const char *const[]){ N_("River Crossing"), N_("Forest Pass"), N_("Open Plain"), NULL } },
    [CST_FIELD_CHOICE_SYMMETRY] = { "symmetry", N_("Symmetry"),
      (const char *const[]){ "none", "mirror", "rotate", NULL },
      (const char *const[]){ N_("None"), N_("Mirrored"), N_("Rotated"), NULL } },
  },
  generate,
};
/* clang-format on */
