#include "app/editor/by-folder.h"

#include "store/disk.h"

#define MAX_FOLDERS 20

static gboolean
is_for (GVariant *entry, CstProject *project)
{
  const char *folder;

  g_variant_get_child (entry, 0, "^&ay", &folder);
  return cst_disk_is_same (folder, cst_project_get_folder (project));
}

GVariant *
cst_settings_get_by_folder (GSettings *settings, const char *key, CstProject *project)
{
  g_autoptr (GVariant) entries = g_settings_get_value (settings, key);

  for (gsize i = 0; i < g_variant_n_children (entries); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);

    if (is_for (entry, project))
      return g_variant_get_child_value (entry, 1);
  }
  return NULL;
}

void
cst_settings_set_by_folder (GSettings *settings, const char *key, CstProject *project,
                            GVariant *value)
{
  g_autoptr (GVariant) entries = g_settings_get_value (settings, key);
  g_autoptr (GVariantBuilder) list = g_variant_builder_new (g_variant_get_type (entries));

  g_variant_builder_add (list, "(^ay*)", cst_project_get_folder (project), value);
  for (gsize i = 0; i < MIN (g_variant_n_children (entries), MAX_FOLDERS); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);

    if (!is_for (entry, project))
      g_variant_builder_add_value (list, entry);
  }
  g_settings_set_value (settings, key, g_variant_builder_end (list));
}
