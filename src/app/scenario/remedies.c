#include "app/scenario/remedies.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"

#define OFFER "castellan-offer"
#define MAX_REMEDIES 2

typedef struct {
  CstDocument *document;
  CstStroke stroke;
  CstPoint at;
} Offer;

static void
free_offer (gpointer data)
{
  Offer *offer = data;

  g_object_unref (offer->document);
  g_free (offer);
}

/* Worked out anew, since the save may have been reloaded behind the question. */
static void
take (GtkWidget *dialog, guint remedy)
{
  const Offer *offer = g_object_get_data (G_OBJECT (dialog), OFFER);
  const CstBrush *brush = offer->stroke.paint.brush;
  g_autoptr (CstRecord) edited = cst_stroke_try_with (&offer->stroke, brush->remedies[remedy],
                                                      cst_document_get_record (offer->document));

  if (edited)
    cst_document_commit (offer->document, edited, _ (brush->label));
}

static void
take_first (gpointer widget, GtkWidget *dialog)
{
  take (dialog, 0);
}

static void
take_second (gpointer widget, GtkWidget *dialog)
{
  take (dialog, 1);
}

gboolean
cst_offer_remedies (gpointer widget, CstEditor *editor, CstPaint paint, CstPoint at)
{
  static const CstAnswerFunc answers[MAX_REMEDIES] = { take_first, take_second };
  const char *const *remedies = paint.brush->remedies;
  CstStroke stroke = { cst_editor_get_domain (editor), paint, &at, 1 };
  g_autoptr (CstRecord) tried = cst_record_copy (cst_editor_get_record (editor));
  g_autoptr (GError) refusal = NULL;
  GtkWidget *dialog = NULL;
  Offer *offer;

  if (!remedies || cst_stroke_apply (&stroke, tried, &refusal))
    return FALSE;

  for (guint i = 0; i < MAX_REMEDIES && remedies[i]; i++) {
    g_autoptr (CstRecord) mended = cst_stroke_try_with (&stroke, remedies[i], tried);

    if (mended && !dialog)
      dialog =
        cst_ask (widget, _ ("What Becomes of the Garrison?"), refusal->message, _ ("_Cancel"));
    if (mended)
      cst_ask_add_answer (dialog, remedies[i],
                          _ (cst_brush_find (stroke.domain, remedies[i])->label),
                          i == 0 ? CST_ANSWER_DESTRUCTIVE : CST_ANSWER_SUGGESTED, answers[i]);
  }
  if (!dialog)
    return FALSE;

  offer = g_new (Offer, 1);
  *offer = (Offer){ g_object_ref (cst_editor_get_document (editor)), stroke, at };
  offer->stroke.points = &offer->at;
  g_object_set_data_full (G_OBJECT (dialog), OFFER, offer, free_offer);
  return TRUE;
}
