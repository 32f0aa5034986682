#include "project/slots.h"

#include <glib/gi18n-lib.h>

#include "campaign/populate/starts.h"
#include "store/role.h"

static gboolean
has_minimap_file (CstProject *project, guint slot)
{
  g_autofree char *name = cst_minimap_file_name (slot);
  g_autofree char *path = name ? cst_project_locate (project, name) : NULL;

  return path != NULL;
}

CstDocument *
cst_project_lookup_map (CstProject *project, guint slot)
{
  return cst_project_lookup (project, (CstRecordId){ CST_KIND_MAP, slot });
}

static gboolean
is_free (CstProject *project, guint slot)
{
  CstDocument *map = cst_project_lookup_map (project, slot);

  return map && cst_record_is_unused (cst_document_get_record (map));
}

GArray *
cst_project_list_free_slots (CstProject *project)
{
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint slot = CST_FIRST_FREE_SLOT; slot <= CST_LAST_FREE_SLOT; slot++)
    if (is_free (project, slot))
      g_array_append_val (slots, slot);

  for (guint slot = 0; slot < CST_LISTED_SLOTS; slot++)
    if (!cst_slot_is_new (slot) && is_free (project, slot) && has_minimap_file (project, slot))
      g_array_append_val (slots, slot);
  return slots;
}

static void
describe_listing (CstProject *project, guint slot, GStrvBuilder *sentences)
{
  g_autofree char *name = cst_minimap_file_name (slot);
  g_autofree char *sentence = NULL;
  guint first = slot - slot % CST_SLOTS_PER_MINIMAP_FILE;

  if (!name)
    sentence = g_strdup_printf (_ ("The game never lists slots from %d up."), CST_LISTED_SLOTS);
  else if (has_minimap_file (project, slot))
    return;
  else if (cst_slot_is_new (slot))
    sentence = g_strdup_printf (_ ("Saving a map here adds slots %u to %u to the game."), first,
                                first + CST_SLOTS_PER_MINIMAP_FILE - 1);
  else
    sentence = g_strdup_printf (_ ("The game lists this slot only if it finds “%s”."), name);

  g_strv_builder_add (sentences, sentence);
}

char *
cst_project_describe_slot (CstProject *project, guint slot)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  guint n_starts = cst_starts_for_campaign (slot);
  g_auto (GStrv) list = NULL;

  if (n_starts > 0) {
    g_autofree char *sentence =
      g_strdup_printf (ngettext ("A campaign uses this slot, and needs %u start in it.",
                                 "A campaign uses this slot, and needs %u starts in it.", n_starts),
                       n_starts);

    g_strv_builder_add (sentences, sentence);
  }
  describe_listing (project, slot, sentences);

  list = g_strv_builder_end (sentences);
  return g_strjoinv (" ", list);
}
