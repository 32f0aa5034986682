#include "exchange/mods/added.h"

#include "campaign/save/new/file.h"
#include "store/lookup.h"

#define MAX_STEM 8 /* as in DOS */
#define PLAIN_STEM "mod"

gboolean
cst_role_is_added (CstRole role)
{
  return cst_role_get_file_name (role) == NULL;
}

static char *
dup_stem (const char *wanted)
{
  g_autofree char *ascii = g_str_to_ascii (wanted, "C");
  const char *dot = strrchr (ascii, '.');
  GString *stem = g_string_new (NULL);

  for (const char *at = ascii; *at && at != dot; at++)
    if (g_ascii_isalnum (*at) || *at == '_')
      g_string_append_c (stem, g_ascii_tolower (*at));
  if (stem->len == 0)
    g_string_append (stem, PLAIN_STEM);
  return g_string_free (stem, FALSE);
}

/* Windows takes these for devices, whatever follows the dot. */
static gboolean
is_device (const char *name)
{
  return g_regex_match_simple ("^(con|prn|aux|nul|com[0-9]|lpt[0-9])\\.", name, 0, 0);
}

char *
cst_added_choose_name (CstRole role, const char *wanted, const char *folder, GPtrArray *taken)
{
  g_autofree char *stem = dup_stem (wanted);

  for (guint n = 1;; n++) {
    g_autofree char *number = n == 1 ? g_strdup ("") : g_strdup_printf ("_%u", n);
    g_autofree char *name = g_strdup_printf ("%.*s%s%s", MAX_STEM - (int) strlen (number), stem,
                                             number, cst_role_get_suffix (role));
    g_autofree char *present = folder ? cst_lookup_child (folder, name) : NULL;

    if (!present && !is_device (name) && !cst_save_name_is_rotated (name) &&
        !g_ptr_array_find_with_equal_func (taken, name, g_str_equal, NULL))
      return g_steal_pointer (&name);
  }
}
