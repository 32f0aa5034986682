#include "edit/kind.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

char *
cst_kinds_describe (void)
{
  GString *list = g_string_new (NULL);

  for (CstKind kind = 0; kind < CST_N_KINDS; kind++)
    g_string_append_printf (list, "%s%s%s", kind > 0 ? ", " : "", cst_layout_of (kind)->name,
                            cst_kinds[kind]->last > 0 ? ":N" : "");
  return g_string_free (list, FALSE);
}

gboolean
cst_record_id_parse (CstRecordId *id, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  g_autofree char *kinds = NULL;

  for (CstKind kind = 0; parts[0] && kind < CST_N_KINDS; kind++) {
    const CstKindInfo *info = cst_kinds[kind];
    guint64 index = 0;

    if (!g_str_equal (parts[0], info->layout.name) || (info->last > 0) != (parts[1] != NULL))
      continue;
    if (parts[1] &&
        !g_ascii_string_to_unsigned (parts[1], 10, info->first, info->last, &index, NULL))
      return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” needs a number from %u to %u"), text,
                       info->first, info->last);

    *id = (CstRecordId){ kind, (guint) index };
    return TRUE;
  }

  kinds = cst_kinds_describe ();
  return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not a record; use one of %s"), text, kinds);
}

char *
cst_record_id_to_string (CstRecordId id)
{
  if (cst_kinds[id.kind]->last == 0)
    return g_strdup (cst_layout_of (id.kind)->name);

  return g_strdup_printf ("%s:%u", cst_layout_of (id.kind)->name, id.index);
}

gboolean
cst_record_id_equal (CstRecordId a, CstRecordId b)
{
  return a.kind == b.kind && a.index == b.index;
}

gboolean
cst_record_id_is_design (CstRecordId id)
{
  return cst_kinds[id.kind]->material != NULL;
}

CstMaterial
cst_record_id_material (CstRecordId id)
{
  g_return_val_if_fail (cst_record_id_is_design (id), CST_MATERIAL_WOOD);

  return cst_kinds[id.kind]->material (id.index);
}

const CstRecord *
cst_finder_find (const CstFinder *finder, CstRecordId id)
{
  return finder ? finder->find (finder->data, id) : NULL;
}
