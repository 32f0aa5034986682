/* The wrapping of each of our private files: a line with its kind, version and checksum, then one
 * little-endian GVariant. */
#pragma once

#include <glib.h>

/* New bytes. Consumes a floating @contents. */
GBytes *cst_envelope_seal (const char *kind, guint version, GVariant *contents);
/* A new value. @types has the type of each version from 1 up, and ends with NULL. @version may be
 * NULL. Errors give the cause, for the caller to add the file's name to. */
GVariant *cst_envelope_open (GBytes *file, const char *kind, const char *const *types,
                             guint *version, GError **error);

/* A floating "ay" with a copy of the bytes. */
GVariant *cst_variant_new_bytes (gconstpointer data, gsize size);
/* A new SHA-256 in hexadecimal, or an empty string for NULL. */
char *cst_checksum (GBytes *bytes);
