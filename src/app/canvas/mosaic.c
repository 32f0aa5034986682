#include "app/canvas/mosaic.h"

#include "app/widgets/pixels.h"

struct CstMosaic {
  CstCache *cache;
  GHashTable *nodes; /* by the surface that each shows */
};

static GHashTable *
nodes_new (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) cairo_surface_destroy,
                                (GDestroyNotify) gsk_render_node_unref);
}

CstMosaic *
cst_mosaic_new (void)
{
  return g_memdup2 (&(CstMosaic){ cst_cache_new (), nodes_new () }, sizeof (CstMosaic));
}

void
cst_mosaic_free (CstMosaic *mosaic)
{
  cst_cache_free (mosaic->cache);
  g_hash_table_unref (mosaic->nodes);
  g_free (mosaic);
}

gboolean
cst_mosaic_snapshot (CstMosaic *mosaic, GtkWidget *canvas, GtkSnapshot *snapshot, CstScene *scene,
                     const CstViewport *viewport)
{
  g_autoptr (GHashTable) old = mosaic->nodes;
  float scale = (float) viewport->scale_factor;
  const GArray *chunks;
  gboolean is_sharp;

  cst_cache_set_scene (mosaic->cache, scene);
  is_sharp = cst_cache_update (mosaic->cache, viewport);
  chunks = cst_cache_get_chunks (mosaic->cache);

  mosaic->nodes = nodes_new ();
  for (guint i = 0; i < chunks->len; i++) {
    const CstChunk *chunk = &g_array_index (chunks, CstChunk, i);
    CstRect area = chunk->area;
    GskRenderNode *node = g_hash_table_lookup (old, chunk->pixels);

    node = node ? gsk_render_node_ref (node)
                : cst_node_new_take (cairo_surface_reference (chunk->pixels), canvas);
    g_hash_table_insert (mosaic->nodes, cairo_surface_reference (chunk->pixels), node);
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((area.x - viewport->origin.x) / scale,
                                                            (area.y - viewport->origin.y) / scale));
    gtk_snapshot_append_node (snapshot, node);
    gtk_snapshot_restore (snapshot);
  }
  return is_sharp;
}
