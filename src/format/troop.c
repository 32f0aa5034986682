#include "format/troop.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

const char *const cst_troop_names[CST_N_TROOPS + 1] = {
  "peasants", "crossbows", "maces",  "swords", "pikes", "archers",
  "knights",  "catapults", "towers", "rams",   "oil",
};

const char *const cst_troop_labels[CST_N_TROOPS + 1] = {
  N_ ("Peasants"),     N_ ("Crossbowmen"),    N_ ("Macemen"),     N_ ("Swordsmen"),
  N_ ("Pikemen"),      N_ ("Archers"),        N_ ("Knights"),     N_ ("Catapults"),
  N_ ("Siege towers"), N_ ("Battering rams"), N_ ("Pots of oil"),
};

static gboolean
parse_count (const char *text, guint n_types, int most, int *counts, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  g_autoptr (GString) names = g_string_new (NULL);
  gint64 count;

  for (CstTroop troop = 0; troop < n_types; troop++) {
    g_string_append_printf (names, "%s%s", troop > 0 ? ", " : "", cst_troop_names[troop]);
    if (g_strcmp0 (parts[0], cst_troop_names[troop]) != 0 || !parts[1] ||
        !g_ascii_string_to_signed (parts[1], 10, G_MININT64, G_MAXINT64, &count, NULL))
      continue;
    if (count < 0 || count > most)
      return cst_fail (error, CST_ERROR_REFUSED, _ ("%s must be from %d to %d"), parts[0], 0, most);

    counts[troop] = (int) count;
    return TRUE;
  }
  return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not TROOP=COUNT. The troops are: %s"), text,
                   names->str);
}

gboolean
cst_troops_parse (const char *text, guint n_types, int most, int *counts, GError **error)
{
  g_auto (GStrv) items = g_strsplit (text, ",", -1);

  for (char **item = items; *item; item++)
    if (!parse_count (*item, n_types, most, counts, error))
      return FALSE;

  return TRUE;
}
