#include "edit/layout.h"

const CstPlane *
cst_layout_find_plane (const CstLayout *layout, const char *name)
{
  for (guint i = 0; i < layout->n_planes; i++)
    if (g_str_equal (layout->planes[i].name, name))
      return &layout->planes[i];

  return NULL;
}

gboolean
cst_layout_is_on_grid (const CstLayout *layout, const CstPlane *plane)
{
  return plane->size.width == layout->size.width && plane->size.height == layout->size.height;
}
