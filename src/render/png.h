/* Writes a PNG file a band at a time, so that a picture of any size needs little memory. */
#pragma once

#include "render/raster.h"

typedef struct {
  CstSize size;
  /* Fills @band, which is as wide as the picture, with opaque pixels. */
  void (*draw) (gconstpointer data, const CstRaster *band);
  gconstpointer data;
} CstPngSource;

gboolean cst_png_write_bands (const CstPngSource *source, const char *path, GError **error);
