/* A record as our private files hold it: each plane and property under its name, so that a record
 * can grow without making the files of an earlier day useless. */
#pragma once

#include "edit/record.h"

#define CST_STORED_TYPE "a{say}"

/* A floating value of that type. */
GVariant *cst_record_to_variant (const CstRecord *record);
/* A new copy of @on_disk, with whatever @stored holds laid over it. */
CstRecord *cst_record_from_variant (GVariant *stored, const CstRecord *on_disk);
/* A new checksum of the record's planes and properties. It changes when the kind grows. */
char *cst_record_dup_checksum (const CstRecord *record);

/* Version 1 of our files held a record as one run of bytes. This gives a new value of the type
 * above for such an "ay", or NULL when it has another length. */
GVariant *cst_stored_from_version_1 (CstKind kind, GVariant *bytes);
/* The new checksum that version 1 took of the record. */
char *cst_record_dup_checksum_1 (const CstRecord *record);
