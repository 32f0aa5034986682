/* Puts a campaign map's parts into one table, and keeps what follows from its planes up to date. */
#include "campaign/domain.h"

#include "campaign/inspector.h"
#include "campaign/model/minimap.h"
#include "campaign/overlays.h"
#include "campaign/paint/brushes.h"
#include "campaign/paint/counties.h"
#include "campaign/paint/fields.h"
#include "campaign/paint/pictures.h"
#include "campaign/paint/selection.h"
#include "campaign/rules/rules.h"
#include "campaign/rules/survey.h"
#include "format/bytes.h"

/* How L2.eng titles the slots that the game left empty. */
#define FILLER_TITLE "map no "

static gboolean
grab (const CstRecord *record, CstPoint at, CstRect *bounds)
{
  CstMapObject object;

  if (!cst_map_object_at (&record->map, at, &object))
    return FALSE;

  *bounds = object.bounds;
  return TRUE;
}

static gboolean
move (CstRecord *record, CstPoint at, CstPoint offset, GError **error)
{
  g_autoptr (CstRecord) before = cst_record_copy (record);

  return cst_map_move (&record->map, at, offset, error) &&
         cst_map_move_covered_fields (&record->map, &before->map, NULL, error);
}

static void
clear (CstRecord *record)
{
  cst_map_clear (&record->map);
}

static gboolean
minimap_is_stale (const CstMap *map, const CstMap *before)
{
  gboolean brought = memcmp (&map->minimap, &before->minimap, sizeof map->minimap) != 0 &&
                     !cst_bytes_are_zero (map->minimap.picture, sizeof map->minimap.picture);

  /* An import or a duplicate may bring a minimap that was made for its counties. */
  if (map->keep_minimap || brought)
    return FALSE;

  return before->keep_minimap || memcmp (map->county, before->county, sizeof map->county) != 0;
}

/* Like the counties' default names, these go into the game's own text and are not translated. */
static void
name_new_map (CstRecord *record)
{
  g_autofree char *title = g_strdup_printf ("Realm %u", record->id.index);
  CstMap *map = &record->map;

  if (!map->title.text[0] || strncmp (map->title.text, FILLER_TITLE, strlen (FILLER_TITLE)) == 0)
    cst_name_set (&map->title, title, NULL);
  if (!map->names[0].text[0])
    cst_name_set (&map->names[0], "The Wilds", NULL);
}

static void
settle (CstRecord *record, const CstRecord *before)
{
  CstMap *map = &record->map;
  CstCountySet added = cst_map_get_counties (map) & ~cst_map_get_counties (&before->map);

  if (cst_record_is_unused (record))
    return;

  if (cst_record_is_unused (before))
    name_new_map (record);
  for (guint8 id = 1; id <= CST_MAX_COUNTIES; id++)
    if (cst_county_set_has (added, id))
      cst_map_name_county (map, id);

  if (minimap_is_stale (map, &before->map))
    cst_minimap_draw (map);
}

/* Maps differ only in their slot, so cst_domain_adopt()'s plain copy duplicates one. */
const CstDomain cst_map_domain = {
  .rules = cst_map_rules,
  .overlays = cst_map_overlays,
  .survey = cst_map_survey_new,
  .brushes = cst_map_brushes,
  .paint = cst_map_paint,
  .classify = cst_map_classify,
  .pick = cst_map_pick,
  .summarize = cst_map_summarize,
  .describe = cst_map_describe,
  .grab = grab,
  .move = move,
  .cut = cst_map_cut,
  .turn = cst_map_turn,
  .paste = cst_map_paste,
  .clear = clear,
  .settle = settle,
};
