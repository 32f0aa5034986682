/* Zip archives, in memory. Nothing is ever unpacked to a disk, so no name in one becomes a path. */
#pragma once

#include <glib.h>

#define CST_ZIP_EXTENSION ".zip"

typedef struct CstZip CstZip;

CstZip *cst_zip_new (void);
/* @name is ASCII, with forward slashes. */
void cst_zip_add (CstZip *zip, const char *name, GBytes *contents);
/* Frees @zip, and returns its new bytes. The same files always give the same bytes. */
GBytes *cst_zip_end (CstZip *zip);

gboolean cst_zip_recognize (GBytes *bytes);
/* The new contents of the archive's one file whose name ends in @suffix. Fails when there is none
 * or several, or it is over @limit bytes. */
GBytes *cst_zip_extract (GBytes *bytes, const char *suffix, gsize limit, GError **error);
