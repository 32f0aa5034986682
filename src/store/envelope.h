/* The wrapping of each of our private files: a line with its kind, version and checksum, then one
 * little-endian GVariant. */
#pragma once

#include "edit/record.h"

/* New bytes. Consumes a floating @contents. */
GBytes *cst_envelope_seal (const char *kind, GVariant *contents);
/* A new value of @type. Errors give the cause, for the caller to add the file's name to. */
GVariant *cst_envelope_open (GBytes *file, const char *kind, const char *type, GError **error);

/* A floating "ay" with a copy of the bytes. */
GVariant *cst_variant_new_bytes (gconstpointer data, gsize size);
/* A new SHA-256 in hexadecimal, or an empty string for NULL. */
char *cst_checksum (GBytes *bytes);

/* A record's planes and properties as a new checksum, as a floating "ay", and back as a new record.
 * The way back gives NULL for bytes of another length. */
char *cst_record_dup_checksum (const CstRecord *record);
GVariant *cst_record_to_variant (const CstRecord *record);
CstRecord *cst_record_from_variant (CstRecordId id, GVariant *bytes);
