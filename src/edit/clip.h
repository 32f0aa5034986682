/* A clip is what the clipboard and a stamp hold: a whole record, and the cells of it that count.
 * The record's id says what its bytes mean, down to wood or stone. */
#pragma once

#include "edit/record.h"

typedef struct {
  CstRecord *record;
  CstMask mask;
} CstClip;

typedef enum {
  CST_PASTE_DEFAULT = 0,
  CST_PASTE_NEW_COUNTIES = 1 << 0, /* pasted counties take free ids instead of their own */
} CstPasteFlags;

/* Copies both, so that the clip can be turned in place. */
CstClip *cst_clip_new (const CstRecord *record, const CstMask *mask);
void cst_clip_free (CstClip *clip);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstClip, cst_clip_free)
