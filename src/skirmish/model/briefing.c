#include "skirmish/model/briefing.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "format/skr.h"

CstTerms
cst_field_get_terms (const CstField *field)
{
  return (CstTerms){ field->source == CST_FIELD_CUSTOM ? CST_HANDICAPS_CUSTOM
                                                       : CST_HANDICAPS_LISTED };
}

gboolean
cst_field_has_armies (const CstField *field)
{
  return field->source == CST_FIELD_CUSTOM || cst_briefing_has_armies (&field->briefing);
}

static gboolean
adopt_custom (CstBriefing *briefing, const CstBriefing *source, GError **error)
{
  for (CstCaption i = 0; i < CST_N_CAPTIONS; i++) {
    gsize size = cst_skr_caption_sizes[i];

    if (strnlen (source->captions[i].text, CST_NAME_SIZE) > size)
      return cst_fail (error, CST_ERROR_REFUSED,
                       _ ("In a .skr file a name can have %d characters, a title %d and a "
                          "description %d"),
                       (int) cst_skr_caption_sizes[CST_CAPTION_NAME] - 1,
                       (int) cst_skr_caption_sizes[CST_CAPTION_TITLE] - 1,
                       (int) cst_skr_caption_sizes[CST_CAPTION_DESCRIPTION] - 1);
    memcpy (briefing->captions[i].text, source->captions[i].text, size);
  }
  memcpy (briefing->counts, source->counts, sizeof briefing->counts);
  return TRUE;
}

gboolean
cst_field_adopt_briefing (CstField *field, const CstField *source, GError **error)
{
  CstBriefing *briefing = &field->briefing;

  if (field->source == CST_FIELD_CUSTOM && source->source == CST_FIELD_CUSTOM)
    return adopt_custom (briefing, &source->briefing, error);

  if (field->source != CST_FIELD_CAMPAIGN)
    cst_briefing_adopt (briefing, &source->briefing);
  for (CstCaption i = 0; field->source == CST_FIELD_CUSTOM && i < CST_N_CAPTIONS; i++) {
    gsize end = cst_skr_caption_sizes[i] - 1;

    if (*source->briefing.captions[i].text)
      memset (briefing->captions[i].text + end, 0, CST_NAME_SIZE - end);
  }
  return TRUE;
}
