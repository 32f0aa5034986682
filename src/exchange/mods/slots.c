#include "exchange/mods/slots.h"

#include "exchange/mods/ledger.h"
#include "project/document-private.h"
#include "project/slots.h"

#define NO_SLOT G_MAXUINT

static gboolean
is_movable (CstPlace place)
{
  return place.role == CST_ROLE_MAPS;
}

static gboolean
holds_slot (const GArray *slots, guint slot)
{
  for (guint i = 0; i < slots->len; i++)
    if (g_array_index (slots, guint, i) == slot)
      return TRUE;

  return FALSE;
}

/* A scenario on one of the game's own maps needs no second copy of it. */
static gboolean
is_there_already (const CstRecord *record, CstProject *project)
{
  CstDocument *own = cst_project_lookup (project, record->id);

  return own && cst_record_equal (cst_document_get_record (own), record);
}

static gboolean
fits (const CstMod *mod, CstProject *project, const GArray *free_slots, int slot)
{
  for (guint i = 0, n_maps = 0; i < mod->records->len; i++) {
    const CstRecord *record = mod->records->pdata[i];

    if (!is_movable (cst_mod_get_place (mod, i)))
      continue;
    if (slot >= 0
          ? !holds_slot (free_slots, slot + n_maps++)
          : !holds_slot (free_slots, record->id.index) && !is_there_already (record, project))
      return FALSE;
  }
  return TRUE;
}

int
cst_mod_suggest_slot (const CstMod *mod, CstProject *project)
{
  g_autoptr (GArray) free_slots = cst_project_list_free_slots (project);

  if (fits (mod, project, free_slots, CST_MOD_OWN_SLOTS))
    return CST_MOD_OWN_SLOTS;

  for (guint i = 0; i < free_slots->len; i++)
    if (fits (mod, project, free_slots, (int) g_array_index (free_slots, guint, i)))
      return (int) g_array_index (free_slots, guint, i);

  return CST_MOD_OWN_SLOTS;
}

/* What an update knows of the slots. */
typedef struct {
  const CstMod *mod;
  const CstInstalledMod *earlier;
  GArray *spare;      /* those of maps that the mod no longer has, and then the free ones */
  guint n_dropped;    /* how many of the first sort */
  GArray *taken;      /* by the earlier version, or by now */
  gboolean may_cover; /* whether a map that is new to the mod goes to its own slot even if used */
} Update;

static void
survey (Update *update, CstProject *project)
{
  g_autoptr (GArray) free_slots = cst_project_list_free_slots (project);

  for (guint i = 0; i < update->earlier->parts->len; i++) {
    const CstInstalledPart *part = update->earlier->parts->pdata[i];
    CstPlace place = cst_document_get_place (part->document);
    g_autofree char *own_key = cst_source_dup_key (place);

    if (!is_movable (place))
      continue;

    update->may_cover &= !*part->source || g_str_equal (own_key, part->source);
    if (cst_sources_hold (update->mod->places, part->source) ||
        cst_sources_hold (update->mod->left_out, part->source))
      g_array_append_val (update->taken, place.id.index);
    else
      g_array_append_val (update->spare, place.id.index);
  }
  update->n_dropped = update->spare->len;
  g_array_append_vals (update->spare, free_slots->data, free_slots->len);
}

static guint
find_earlier_slot (const Update *update, CstPlace source)
{
  g_autofree char *key = cst_source_dup_key (source);

  for (guint i = 0; i < update->earlier->parts->len; i++) {
    const CstInstalledPart *part = update->earlier->parts->pdata[i];

    if (g_str_equal (part->source, key))
      return cst_document_get_id (part->document).index;
  }
  return NO_SLOT;
}

static guint
find_spare_slot (const Update *update, guint n_searched)
{
  for (guint i = 0; i < n_searched; i++)
    if (!holds_slot (update->taken, g_array_index (update->spare, guint, i)))
      return g_array_index (update->spare, guint, i);

  return NO_SLOT;
}

/* With no slot to be had it gives the map's own, and planning tells if two maps then meet. */
static guint
choose_slot (Update *update, CstPlace source)
{
  guint own = source.id.index;
  guint slot = find_earlier_slot (update, source);

  if (slot == NO_SLOT)
    slot = find_spare_slot (update, update->n_dropped);
  if (slot == NO_SLOT && !holds_slot (update->taken, own) &&
      (update->may_cover || holds_slot (update->spare, own)))
    slot = own;
  if (slot == NO_SLOT)
    slot = find_spare_slot (update, update->spare->len);
  if (slot == NO_SLOT)
    slot = own;

  g_array_append_val (update->taken, slot);
  return slot;
}

GArray *
cst_mod_assign_slots (const CstMod *mod, CstProject *project, int slot,
                      const CstInstalledMod *earlier)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (CstRecordId));
  g_autoptr (GArray) spare = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (guint));
  Update update = { mod, earlier, spare, 0, taken, slot == CST_MOD_OWN_SLOTS };
  gboolean is_in_place = earlier && slot < 0;

  if (is_in_place)
    survey (&update, project);
  else if (slot == CST_MOD_FREE_SLOTS)
    slot = cst_mod_suggest_slot (mod, project);

  for (guint i = 0; i < mod->places->len; i++) {
    CstPlace place = cst_mod_get_place (mod, i);

    if (is_movable (place) && is_in_place)
      place.id.index = choose_slot (&update, place);
    else if (is_movable (place) && slot >= 0)
      place.id.index = slot++;
    g_array_append_val (ids, place.id);
  }
  return ids;
}
