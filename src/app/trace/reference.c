#include "app/trace/reference.h"

#include <math.h>

#include "store/disk.h"

#define MOST_REMEMBERED 200

/* The map, the picture's path, its placement and its opacity. */
#define ENTRY "(ayayddddd)"
#define ENTRY_FORMAT "(^ay^ayddddd)"

static char *
dup_map_key (CstEditor *editor)
{
  const char *folder = cst_project_get_folder (cst_editor_get_project (editor));
  CstDocument *document = cst_editor_get_document (editor);
  g_autofree char *real = cst_disk_resolve (folder);
  g_autofree char *file = g_ascii_strdown (cst_document_get_file_name (document), -1);
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (document));

  return g_build_filename (real ? real : folder, file, id, NULL);
}

static gboolean
is_about (GVariant *entry, const char *key)
{
  const char *own;

  g_variant_get_child (entry, 0, "^&ay", &own);
  return g_str_equal (own, key);
}

/* Anyone can write to the settings. */
static gboolean
is_sound (const CstPlacement *placement)
{
  return isfinite (placement->x + placement->y + placement->width + placement->turn) &&
         placement->width >= 1;
}

gboolean
cst_reference_recall (CstEditor *editor, CstReference *reference)
{
  g_autoptr (GVariant) entries =
    g_settings_get_value (cst_editor_get_settings (editor), CST_REFERENCES_KEY);
  g_autofree char *key = dup_map_key (editor);
  CstPlacement *placement = &reference->placement;

  *reference = (CstReference){ 0 };
  for (gsize i = 0; i < g_variant_n_children (entries) && !reference->path; i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);

    if (is_about (entry, key))
      g_variant_get (entry, ENTRY_FORMAT, NULL, &reference->path, &placement->x, &placement->y,
                     &placement->width, &placement->turn, &reference->opacity);
  }

  if (!is_sound (placement))
    cst_reference_clear (reference);
  return reference->path != NULL;
}

void
cst_reference_remember (CstEditor *editor, const CstReference *reference)
{
  GSettings *settings = cst_editor_get_settings (editor);
  g_autoptr (GVariant) entries = g_settings_get_value (settings, CST_REFERENCES_KEY);
  g_autofree char *key = dup_map_key (editor);
  GVariantBuilder kept;

  g_variant_builder_init (&kept, G_VARIANT_TYPE ("a" ENTRY));
  if (reference)
    g_variant_builder_add (&kept, ENTRY_FORMAT, key, reference->path, reference->placement.x,
                           reference->placement.y, reference->placement.width,
                           reference->placement.turn, reference->opacity);

  for (gsize i = 0; i < MIN (g_variant_n_children (entries), MOST_REMEMBERED); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);

    if (!is_about (entry, key))
      g_variant_builder_add_value (&kept, entry);
  }
  g_settings_set_value (settings, CST_REFERENCES_KEY, g_variant_builder_end (&kept));
}

void
cst_reference_clear (CstReference *reference)
{
  g_clear_pointer (&reference->path, g_free);
}
