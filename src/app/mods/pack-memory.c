#include "app/mods/pack-memory.h"

#include "app/editor/by-folder.h"

#define KEY "mod-exports"
#define AUTHOR_KEY "mod-author"
#define TYPE "(ssssa{sb})"
#define FIRST_VERSION "1.0"

CstPackMemory *
cst_pack_memory_load (GSettings *settings, CstProject *project)
{
  g_autoptr (GVariant) kept = cst_settings_get_by_folder (settings, KEY, project);
  g_autoptr (GVariantIter) ticks = NULL;
  CstPackMemory memory = { .ticks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  gboolean is_ticked;
  char *key;

  if (!kept) {
    g_autofree char *author = g_settings_get_string (settings, AUTHOR_KEY);

    kept = g_variant_ref_sink (g_variant_new (TYPE, "", author, FIRST_VERSION, "", NULL));
  }

  g_variant_get (kept, TYPE, &memory.name, &memory.author, &memory.version, &memory.description,
                 &ticks);
  while (g_variant_iter_next (ticks, "{sb}", &key, &is_ticked))
    g_hash_table_insert (memory.ticks, key, GINT_TO_POINTER (is_ticked));
  return g_memdup2 (&memory, sizeof memory);
}

void
cst_pack_memory_store (const CstPackMemory *memory, const CstManifest *manifest,
                       GSettings *settings, CstProject *project)
{
  g_autoptr (GVariantBuilder) ticks = g_variant_builder_new (G_VARIANT_TYPE ("a{sb}"));
  GHashTableIter iter;
  gpointer key, is_ticked;

  g_hash_table_iter_init (&iter, memory->ticks);
  while (g_hash_table_iter_next (&iter, &key, &is_ticked))
    g_variant_builder_add (ticks, "{sb}", key, GPOINTER_TO_INT (is_ticked));

  g_settings_set_string (settings, AUTHOR_KEY, manifest->author);
  cst_settings_set_by_folder (settings, KEY, project,
                              g_variant_new (TYPE, manifest->name, manifest->author,
                                             manifest->version, manifest->description, ticks));
}

void
cst_pack_memory_free (CstPackMemory *memory)
{
  g_free (memory->name);
  g_free (memory->author);
  g_free (memory->version);
  g_free (memory->description);
  g_hash_table_unref (memory->ticks);
  g_free (memory);
}

static char *
dup_key (CstDocument *document)
{
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (document));
  g_autofree char *file = g_ascii_strdown (cst_document_get_file_name (document), -1);

  return g_strconcat (file, " ", id, NULL);
}

gboolean
cst_pack_memory_is_ticked (const CstPackMemory *memory, CstDocument *document, gboolean at_first)
{
  g_autofree char *key = dup_key (document);
  gpointer is_ticked;

  return g_hash_table_lookup_extended (memory->ticks, key, NULL, &is_ticked)
           ? is_ticked && cst_mod_can_hold (document)
           : at_first;
}

void
cst_pack_memory_set_ticked (CstPackMemory *memory, CstDocument *document, gboolean is_ticked)
{
  g_hash_table_insert (memory->ticks, dup_key (document), GINT_TO_POINTER (is_ticked));
}
