/* A .skr file: twenty field battles with their texts and armies, as the game's own editor makes
 * them. It has no header, so only its size can be checked. */
#pragma once

#include "format/field.h"

#define CST_SKR_SIZE 133748
#define CST_SKR_BATTLES 20
#define CST_SKR_N_RUNS (2 + CST_N_CAPTIONS)

/* The bytes that each caption has in the file, with the zero that ends it. */
#define CST_SKR_NAME_SIZE 13
#define CST_SKR_TITLE_SIZE 29
#define CST_SKR_DESCRIPTION_SIZE 141

/* A stretch of a CstField that lies in one piece in the file. */
typedef struct {
  gsize in_field, in_file, size;
} CstSkrRun;

extern const gsize cst_skr_caption_sizes[CST_N_CAPTIONS];

/* The error gives the cause, for the caller to add the file's name to. */
gboolean cst_skr_validate (GBytes *file, GError **error);
void cst_skr_locate (guint battle, CstSkrRun runs[CST_SKR_N_RUNS]);

/* The battle that the game's editor starts from: bare grass and two small armies. */
void cst_skr_blank_battle (CstField *field);
/* A new file of those. */
GBytes *cst_skr_new (void);
