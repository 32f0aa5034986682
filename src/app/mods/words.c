#include "app/mods/words.h"

#include <glib/gi18n.h>

char *
cst_mod_dup_byline (const char *author, const char *version)
{
  if (*author && *version)
    return g_strdup_printf (_ ("Version %s by %s"), version, author);
  if (*version)
    return g_strdup_printf (_ ("Version %s"), version);

  return *author ? g_strdup_printf (_ ("By %s"), author) : g_strdup ("");
}

char *
cst_mod_dup_where (CstRole role, CstRecordId id, const char *file)
{
  const CstKindInfo *kind = cst_kinds[id.kind];

  if (role == CST_ROLE_SAVE)
    return g_strdup (_ ("Saved game"));
  if (kind->storage->other_roles)
    return g_strdup_printf (_ ("Slot %u of %s"), id.index, file);

  return kind->has_free_slots ? g_strdup_printf (_ ("Slot %u"), id.index)
                              : g_strdup (_ (kind->heading));
}
