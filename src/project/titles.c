/* What each kind of record is called, for people. */
#include <glib/gi18n-lib.h>

#include "campaign/paint/counties.h"
#include "project/document-private.h"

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
cst_record_dup_title (const CstRecord *record)
{
  CstRecordId id = record->id;

  switch (id.kind) {
  case CST_KIND_MAP:
    return dup_map_title (record);
  case CST_KIND_CASTLE:
    return g_strdup (_ (castle_titles[id.index]));
  case CST_KIND_SKIRMISH:
    return g_strdup_printf (_ ("Skirmish %u"), id.index);
  case CST_KIND_SIEGE:
    return cst_map_dup_county_name (NULL, id.index);
  case CST_KIND_LIVE:
    return g_strdup (_ ("Campaign"));
  case CST_KIND_BATTLE:
    return g_strdup (_ ("Last Battle"));
  }
  g_return_val_if_reached (NULL);
}

char *
cst_document_dup_title (CstDocument *self)
{
  CstRecordId id = cst_document_get_id (self);
  CstDocument *played = id.kind == CST_KIND_SIEGE ? cst_document_find_played_map (self) : NULL;
  const CstMap *map = played ? &cst_document_get_record (played)->map : NULL;

  if (map && cst_county_set_has (cst_map_get_counties (map), id.index))
    return cst_map_dup_county_name (map, id.index);

  return cst_record_dup_title (cst_document_get_record (self));
}
