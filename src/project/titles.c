/* What each kind of record is called, for people. */
#include <glib/gi18n-lib.h>

#include "project/document.h"

static const char *const castle_titles[CST_N_CASTLES] = {
  N_ ("Wooden Palisade"), N_ ("Motte and Bailey"), N_ ("Norman Keep"),
  N_ ("Stone Castle"),    N_ ("Royal Castle"),
};

static char *
dup_map_title (const CstRecord *record)
{
  if (*record->map.title.text)
    return cst_name_dup (&record->map.title);

  return g_strdup_printf (_ ("Map %u"), record->id.index);
}

char *
cst_document_dup_title (CstDocument *self)
{
  CstRecordId id = cst_document_get_id (self);

  switch (id.kind) {
  case CST_KIND_MAP:
    return dup_map_title (cst_document_get_record (self));
  case CST_KIND_CASTLE:
    return g_strdup (_ (castle_titles[id.index]));
  case CST_KIND_SKIRMISH:
    return g_strdup_printf (_ ("Skirmish Castle %u"), id.index);
  case CST_KIND_SIEGE:
    return g_strdup_printf (_ ("County %u"), id.index);
  case CST_KIND_LIVE:
    return g_strdup (_ ("Campaign"));
  case CST_KIND_BATTLE:
    return g_strdup (_ ("Last Battle"));
  }
  g_return_val_if_reached (NULL);
}
