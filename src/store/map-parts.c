#include "store/map-parts.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"
#include "format/eng.h"
#include "store/lookup.h"

#define NAMES_SIZE (offsetof (CstMap, minimap) - offsetof (CstMap, title))

CstStaged *
cst_map_parts_find_minimaps (CstStage *stage, guint slot)
{
  g_autofree char *name = cst_minimap_file_name (slot);

  return name ? cst_stage_find (stage, name) : NULL;
}

/* An empty file, whose being there is the choice. */
static CstStaged *
find_keep_mark (CstPlace place, CstStage *stage)
{
  g_autofree char *key = cst_place_dup_key (place, stage);

  return cst_stage_find_own (stage, "keep-minimap", key);
}

static gboolean
is_sound (CstRole role, const CstStaged *file)
{
  return file && file->bytes && cst_role_check (role, file, NULL);
}

void
cst_map_parts_read (CstPlace place, CstStage *stage, CstRecord *record)
{
  CstMap *map = &record->map;
  guint slot = place.id.index;
  const CstStaged *names = cst_stage_find (stage, CST_NAMES_FILE);
  const CstStaged *minimaps = cst_map_parts_find_minimaps (stage, slot);
  guint8 *planes[] = { map->minimap.county, map->minimap.picture };
  gsize offset;

  if (slot < CST_LISTED_SLOTS && is_sound (CST_ROLE_NAMES, names))
    cst_eng_get_names (names->bytes, slot, map);

  for (guint i = 0; i < G_N_ELEMENTS (planes) && is_sound (CST_ROLE_MINIMAPS, minimaps); i++)
    if (cst_minimap_file_locate (minimaps->bytes, slot, i, &offset))
      memcpy (planes[i], (const guint8 *) g_bytes_get_data (minimaps->bytes, NULL) + offset,
              CST_MINIMAP_PIXELS);

  map->keep_minimap = find_keep_mark (place, stage)->bytes != NULL;
}

static gboolean
write_names (CstStage *stage, guint slot, const CstMap *map, GPtrArray *notes, GError **error)
{
  CstStaged *file = cst_stage_find (stage, CST_NAMES_FILE);
  g_autoptr (GError) cause = NULL;
  GBytes *named;

  if (!cst_role_check (CST_ROLE_NAMES, file, &cause)) {
    if (!cst_bytes_are_zero ((const guint8 *) map + offsetof (CstMap, title), NAMES_SIZE))
      g_ptr_array_add (
        notes, g_strdup_printf (_ ("The names of map:%u were skipped: %s"), slot, cause->message));
    return TRUE;
  }

  named = cst_eng_set_names (file->bytes, slot, map, error);
  if (!named) {
    g_prefix_error (error, "%s: ", file->path);
    return FALSE;
  }
  cst_staged_take (file, named);
  return TRUE;
}

/* Only for the game's own maps file: a copy under another name is not what the game would list. */
static gboolean
needs_listing (CstPlace place, const CstRecord *record)
{
  return cst_slot_is_new (place.id.index) && !cst_record_is_unused (record) &&
         g_ascii_strcasecmp (place.file, CST_MAPS_FILE) == 0;
}

static void
write_minimap (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes)
{
  guint slot = place.id.index;
  CstStaged *file = cst_map_parts_find_minimaps (stage, slot);
  const CstMinimap *minimap = &record->map.minimap;
  const guint8 *planes[] = { minimap->county, minimap->picture };
  g_autoptr (GError) cause = NULL;
  gsize offset;

  if (!file->source && !file->bytes && needs_listing (place, record)) {
    cst_staged_take (file, cst_minimap_file_new ());
    g_ptr_array_add (notes, cst_new_slot_describe (slot));
  }

  if (!cst_role_check (CST_ROLE_MINIMAPS, file, &cause)) {
    if (!cst_bytes_are_zero ((const guint8 *) minimap, sizeof *minimap))
      g_ptr_array_add (
        notes, g_strdup_printf (_ ("The minimap of map:%u was skipped: %s"), slot, cause->message));
    return;
  }

  for (guint i = 0; i < G_N_ELEMENTS (planes); i++)
    if (cst_minimap_file_locate (file->bytes, slot, i, &offset))
      cst_staged_patch (file, offset, planes[i], CST_MINIMAP_PIXELS);
}

gboolean
cst_map_parts_write (CstPlace place, CstStage *stage, const CstRecord *record, GPtrArray *notes,
                     GError **error)
{
  guint slot = place.id.index;

  cst_staged_take (find_keep_mark (place, stage),
                   record->map.keep_minimap ? g_bytes_new (NULL, 0) : NULL);

  if (slot >= CST_LISTED_SLOTS) {
    if (!cst_record_is_unused (record) || record->map.title.text[0])
      g_ptr_array_add (notes, g_strdup_printf (_ ("The game never lists map:%u, so its names and "
                                                  "minimap were skipped"),
                                               slot));
    return TRUE;
  }

  write_minimap (place, stage, record, notes);
  return write_names (stage, slot, &record->map, notes, error);
}
