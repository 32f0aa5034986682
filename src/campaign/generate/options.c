#include "campaign/generate/options.h"

#include <glib/gi18n-lib.h>

#include "edit/generator.h"
#include "format/error.h"

const char *const cst_land_names[] = { "island", "continent", "lakes", "peninsulas", NULL };
const char *const cst_land_labels[] = { N_ ("Island"), N_ ("Continent"), N_ ("Lakes"),
                                        N_ ("Peninsulas"), NULL };
const char *const cst_likeness_names[] = { "none", "mirror", "rotate", NULL };
const char *const cst_likeness_labels[] = { N_ ("None"), N_ ("Mirrored"), N_ ("Rotated"), NULL };

typedef struct {
  const char *name;
  gsize offset; /* of an int, or of an enum of that size */
  int least, most;
  const char *const *choices;
} Option;

G_STATIC_ASSERT (sizeof (CstLand) == sizeof (int) && sizeof (CstLikeness) == sizeof (int));

static const Option all_options[] = {
  { "counties", offsetof (CstMapOptions, counties), CST_MIN_COUNTIES, CST_MAX_COUNTIES },
  { "players", offsetof (CstMapOptions, players), CST_MIN_PLAYERS, CST_MAX_STARTS },
  { "land", offsetof (CstMapOptions, land), 0, CST_N_LANDS - 1, cst_land_names },
  { "symmetry", offsetof (CstMapOptions, symmetry), 0, CST_N_LIKENESSES - 1, cst_likeness_names },
  { "forest", offsetof (CstMapOptions, forest), 0, CST_MAX_AMOUNT },
  { "mountains", offsetof (CstMapOptions, mountains), 0, CST_MAX_AMOUNT },
  { "farmland", offsetof (CstMapOptions, farmland), 0, CST_MAX_AMOUNT },
};

static gboolean
fail_range (const Option *option, GError **error)
{
  g_autofree char *choices = NULL;

  if (!option->choices)
    return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” must be a whole number from %d to %d"),
                     option->name, option->least, option->most);

  choices = g_strjoinv (", ", (char **) option->choices);
  return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” must be one of: %s"), option->name, choices);
}

static gboolean
parse (const Option *option, const char *text, gint64 *value)
{
  if (!option->choices)
    return g_ascii_string_to_signed (text, 10, option->least, option->most, value, NULL);

  for (*value = 0; option->choices[*value]; ++*value)
    if (g_str_equal (option->choices[*value], text))
      return TRUE;

  return FALSE;
}

gboolean
cst_map_options_set (CstMapOptions *options, const char *name, const char *value, GError **error)
{
  if (g_str_equal (name, "seed"))
    return cst_seed_parse (&options->seed, value, error);

  for (const Option *option = all_options; option < all_options + G_N_ELEMENTS (all_options);
       option++) {
    gint64 number;

    if (!g_str_equal (option->name, name))
      continue;
    if (!parse (option, value, &number))
      return fail_range (option, error);

    G_STRUCT_MEMBER (int, options, option->offset) = (int) number;
    return TRUE;
  }
  return cst_fail (error, CST_ERROR_USAGE, _ ("Maps have no option “%s”"), name);
}

gboolean
cst_map_options_check (const CstMapOptions *options, GError **error)
{
  CstMapOptions full = *options;

  full.players = cst_map_options_count_players (options);
  for (const Option *option = all_options; option < all_options + G_N_ELEMENTS (all_options);
       option++) {
    int value = G_STRUCT_MEMBER (int, &full, option->offset);

    if (value < option->least || value > option->most)
      return fail_range (option, error);
  }

  if (full.players > full.counties)
    return cst_fail (
      error, CST_ERROR_REFUSED,
      _ ("Each player starts with a county, so %d players need at least %d counties"), full.players,
      full.players);
  return TRUE;
}

int
cst_map_options_count_players (const CstMapOptions *options)
{
  return options->players ? options->players : MIN (options->counties, CST_MAX_STARTS);
}
