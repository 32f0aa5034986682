#include "project/refits.h"

#include <glib/gi18n-lib.h>

typedef struct {
  CstProject *project;
  const CstRecord *before;
} Past;

static void
refit_free (gpointer data)
{
  CstRefit *refit = data;

  g_object_unref (refit->damage);
  g_object_unref (refit->design);
  cst_record_unref (refit->before);
  g_free (refit);
}

static const CstRecord *
find_in_past (gpointer data, CstRecordId id)
{
  const Past *past = data;
  CstDocument *document = cst_project_lookup (past->project, id);

  if (cst_record_id_equal (id, past->before->id))
    return past->before;

  return document ? cst_document_get_record (document) : NULL;
}

/* A new copy of the damage, brought up to date with @design. */
static CstRecord *
follow (CstDocument *damage, CstDocument *design, const CstRecord *before)
{
  CstRecord *followed = cst_document_edit (damage);

  cst_record_assign (&followed->companion, cst_document_get_record (design));
  cst_document_get_kind (damage)->follow_design (followed, before);
  return followed;
}

/* The design is chosen as it would have been before, since damage that fits none has none. */
static gboolean
needs_refit (CstDocument *damage, CstDocument *design, Past *past)
{
  const CstRecord *record = cst_document_get_record (damage);
  g_autoptr (CstRecord) followed = NULL;

  if (cst_record_is_unused (record) ||
      cst_document_get_kind (damage)->find_companion (record, &(CstFinder){ find_in_past, past }) !=
        past->before)
    return FALSE;

  followed = follow (damage, design, past->before);
  return !cst_record_equal (followed, record);
}

GPtrArray *
cst_project_list_refits (CstProject *self, const CstRecord *before)
{
  const GPtrArray *documents = cst_project_get_documents (self);
  GPtrArray *refits = g_ptr_array_new_with_free_func (refit_free);
  CstDocument *design = cst_project_lookup (self, before->id);
  Past past = { self, before };

  if (!design || !cst_record_id_is_design (before->id))
    return refits;

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *damage = documents->pdata[i];

    if (!cst_document_get_kind (damage)->follow_design)
      continue;

    cst_project_visit (self, damage);
    if (needs_refit (damage, design, &past)) {
      CstRefit refit = { g_object_ref (damage), g_object_ref (design), cst_record_ref (before) };

      g_ptr_array_add (refits, g_memdup2 (&refit, sizeof refit));
    }
  }
  cst_project_visit (self, NULL);
  return refits;
}

void
cst_refit_apply (const CstRefit *refit)
{
  g_autoptr (CstRecord) followed = follow (refit->damage, refit->design, refit->before);

  cst_document_set_design (refit->damage, refit->design);
  cst_document_commit (refit->damage, followed, _ ("Match the Design"));
}
