/* A picture that the user chose to trace, read and made ready to show. It never changes. */
#pragma once

#include "campaign/trace/patchwork.h"
#include "render/picture.h"

typedef struct {
  char *path;
  cairo_surface_t *surface; /* reduced, if it was large */
  CstPatchwork *patchwork;  /* NULL when it was read only to be shown */
} CstSource;

/* Slow, so call it in a thread. */
CstSource *cst_source_load (const char *path, gboolean with_patchwork, GError **error);
CstSource *cst_source_ref (CstSource *source);
void cst_source_unref (CstSource *source);

CstSize cst_source_get_size (const CstSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstSource, cst_source_unref)
