#include "app/canvas/mosaic.h"

#include "app/widgets/thumbnail.h"

struct CstMosaic {
  CstCache *cache;
  GHashTable *textures; /* by the surface that each holds */
};

static GHashTable *
textures_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

CstMosaic *
cst_mosaic_new (void)
{
  return g_memdup2 (&(CstMosaic){ cst_cache_new (), textures_new () }, sizeof (CstMosaic));
}

void
cst_mosaic_free (CstMosaic *mosaic)
{
  cst_cache_free (mosaic->cache);
  g_hash_table_unref (mosaic->textures);
  g_free (mosaic);
}

gboolean
cst_mosaic_snapshot (CstMosaic *mosaic, GtkSnapshot *snapshot, CstScene *scene,
                     const CstViewport *viewport)
{
  g_autoptr (GHashTable) old = mosaic->textures;
  float scale = (float) viewport->scale_factor;
  const GArray *chunks;
  gboolean is_sharp;

  cst_cache_set_scene (mosaic->cache, scene);
  is_sharp = cst_cache_update (mosaic->cache, viewport);
  chunks = cst_cache_get_chunks (mosaic->cache);

  mosaic->textures = textures_new ();
  for (guint i = 0; i < chunks->len; i++) {
    const CstChunk *chunk = &g_array_index (chunks, CstChunk, i);
    CstRect area = chunk->area;
    GdkTexture *texture = g_hash_table_lookup (old, chunk->pixels);

    texture = texture ? g_object_ref (texture)
                      : cst_texture_new_take (cairo_surface_reference (chunk->pixels));
    g_hash_table_insert (mosaic->textures, chunk->pixels, texture);
    gtk_snapshot_append_texture (snapshot, texture,
                                 &GRAPHENE_RECT_INIT ((area.x - viewport->origin.x) / scale,
                                                      (area.y - viewport->origin.y) / scale,
                                                      area.width / scale, area.height / scale));
  }
  return is_sharp;
}
