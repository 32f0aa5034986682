#include "config.h"

#include "app/editor/settings.h"
#include "edit/domain.h"
#include "store/system.h"

#define MAX_RECENT 8

static GSettingsSchema *
find_schema (const char *folder)
{
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) source =
    g_settings_schema_source_new_from_directory (folder, installed, TRUE, NULL);

  return source ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;
}

GSettings *
cst_settings_new (const char *program)
{
  g_autofree char *folder = g_path_get_dirname (program);
  g_autofree char *installed = cst_system_locate (SCHEMADIR);
  g_autoptr (GSettingsSchema) schema = find_schema (folder);

  if (!schema)
    schema = find_schema (installed);

  return schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

gboolean
cst_settings_is_look_key (const char *key)
{
  static const char *const keys[] = { "view",     "grid",          "game-art", "season",
                                      "overlays", "show-problems", NULL };

  return g_strv_contains (keys, key);
}

GStrv
cst_settings_dup_overlays (GSettings *settings)
{
  g_autoptr (GVariant) choices = g_settings_get_value (settings, "overlays");
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (CstKind kind = 0; kind < CST_N_KINDS; kind++) {
    for (const CstOverlay *overlay = cst_domain_of (kind)->overlays; overlay && overlay->id;
         overlay++) {
      gboolean shown = overlay->shown_by_default;

      g_variant_lookup (choices, overlay->id, "b", &shown);
      if (shown)
        g_strv_builder_add (ids, overlay->id);
    }
  }
  return g_strv_builder_end (ids);
}

void
cst_settings_set_overlay (GSettings *settings, const char *id, gboolean shown)
{
  g_auto (GVariantBuilder) choices = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sb}"));
  g_autoptr (GVariantIter) iter = NULL;
  const char *other;
  gboolean other_shown;

  g_settings_get (settings, "overlays", "a{sb}", &iter);
  while (g_variant_iter_next (iter, "{&sb}", &other, &other_shown))
    if (!g_str_equal (other, id))
      g_variant_builder_add (&choices, "{sb}", other, other_shown);
  g_variant_builder_add (&choices, "{sb}", id, shown);
  g_settings_set_value (settings, "overlays", g_variant_builder_end (&choices));
}

void
cst_settings_remember (GSettings *settings, const char *path, const char *name)
{
  g_auto (GVariantBuilder) places = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ays)"));
  g_autoptr (GVariantIter) iter = NULL;
  const char *other_path, *other_name;
  guint count = 1;

  if (name)
    g_variant_builder_add (&places, "(^ays)", path, name);

  g_settings_get (settings, "recent", "a(ays)", &iter);
  while (g_variant_iter_next (iter, "(^&ay&s)", &other_path, &other_name))
    if (!g_str_equal (other_path, path) && count++ < MAX_RECENT)
      g_variant_builder_add (&places, "(^ays)", other_path, other_name);
  g_settings_set_value (settings, "recent", g_variant_builder_end (&places));
}
