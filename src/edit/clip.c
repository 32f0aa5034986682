#include "edit/clip.h"

CstClip *
cst_clip_new (const CstRecord *record, const CstMask *mask)
{
  CstClip *clip = g_new (CstClip, 1);

  clip->record = cst_record_copy (record);
  clip->mask = *mask;
  return clip;
}

void
cst_clip_free (CstClip *clip)
{
  cst_record_unref (clip->record);
  g_free (clip);
}
