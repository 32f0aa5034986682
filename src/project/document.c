#include "project/document-private.h"

#include <glib/gi18n-lib.h>

#include "edit/merge.h"
#include "format/bytes.h"
#include "format/save-game.h"
#include "store/originals.h"

struct _CstDocument {
  GObject parent_instance;

  GObject *owner; /* weak */
  CstSiblingFunc find_sibling;
  CstPlace place;
  CstStage *stage; /* the last reading of the folder that had this record */
  char *file_name;
  CstHistory *history;

  /* NULL until first used. */
  CstRecord *record, *saved, *base, *original;
  CstDocument *companion;
};

G_DEFINE_FINAL_TYPE (CstDocument, cst_document, G_TYPE_OBJECT)

static guint changed_signal;

/* A new record with the bytes of @contents and the document's present context. */
static CstRecord *
put_in_context (CstDocument *self, const CstRecord *contents)
{
  CstRecord *record = cst_record_copy (self->base);

  memcpy (record->bytes, contents->bytes, cst_layout_of (self->place.id.kind)->total_size);
  if (self->companion)
    cst_record_assign (&record->companion, cst_document_get_record (self->companion));
  return record;
}

static void
assign (CstDocument *self, CstRecord **slot, const CstRecord *contents)
{
  g_autoptr (CstRecord) record = put_in_context (self, contents);

  cst_record_assign (slot, record);
}

static void
renew_context (CstDocument *self)
{
  assign (self, &self->record, self->record);
  assign (self, &self->saved, self->saved);
  g_clear_pointer (&self->original, cst_record_unref);
}

static void
announce (CstDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_companion_changed (CstDocument *self)
{
  renew_context (self);
  announce (self);
}

static void
set_companion (CstDocument *self, CstDocument *companion)
{
  if (self->companion)
    g_signal_handlers_disconnect_by_data (self->companion, self);
  g_set_object (&self->companion, companion);
  if (companion)
    g_signal_connect_object (companion, "changed", G_CALLBACK (on_companion_changed), self,
                             G_CONNECT_SWAPPED);
  renew_context (self);
}

static const CstRecord *
find_record (gpointer data, CstRecordId id)
{
  CstDocument *self = data;
  CstDocument *sibling = self->owner ? self->find_sibling (self->owner, id) : NULL;

  return sibling ? cst_document_get_record (sibling) : NULL;
}

static void
choose_companion (CstDocument *self)
{
  const CstKindInfo *kind = cst_document_get_kind (self);
  const CstRecord *found;

  if (!self->owner || !kind->find_companion)
    return;

  found = kind->find_companion (self->record, &(CstFinder){ find_record, self });
  set_companion (self, found ? self->find_sibling (self->owner, found->id) : NULL);
}

/* A save is read only now, and may have gone since it was listed. It then shows as blank. */
static CstRecord *
read_record (CstDocument *self)
{
  CstRecord *record = cst_place_read (self->place, self->stage, NULL);
  g_autoptr (GBytes) blank =
    record ? NULL : g_bytes_new_take (g_malloc0 (CST_SAVE_SIZE), CST_SAVE_SIZE);

  return record ? record : cst_place_gather (self->place, blank);
}

static void
load (CstDocument *self)
{
  if (self->record)
    return;

  self->base = read_record (self);
  self->record = cst_record_ref (self->base);
  self->saved = cst_record_ref (self->base);
  choose_companion (self);
}

/* Takes @record over. */
static gboolean
push (CstDocument *self, CstRecord *record, const char *label)
{
  g_autoptr (CstRecord) next = record;

  if (!cst_history_push (self->history, self->record, next, label))
    return FALSE;

  cst_record_assign (&self->record, next);
  return TRUE;
}

static void
drop_records (CstDocument *self)
{
  if (self->companion)
    g_signal_handlers_disconnect_by_data (self->companion, self);
  g_clear_object (&self->companion);
  g_clear_pointer (&self->record, cst_record_unref);
  g_clear_pointer (&self->saved, cst_record_unref);
  g_clear_pointer (&self->base, cst_record_unref);
  g_clear_pointer (&self->original, cst_record_unref);
}

static void
cst_document_finalize (GObject *object)
{
  CstDocument *self = CST_DOCUMENT (object);

  g_clear_weak_pointer (&self->owner);
  drop_records (self);
  cst_stage_unref (self->stage);
  cst_history_free (self->history);
  g_free (self->file_name);

  G_OBJECT_CLASS (cst_document_parent_class)->finalize (object);
}

static void
cst_document_class_init (CstDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_document_finalize;
  changed_signal = g_signal_new ("changed", CST_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cst_document_init (CstDocument *self)
{
  self->history = cst_history_new ();
}

CstDocument *
cst_document_new (GObject *owner, CstSiblingFunc find_sibling, CstPlace place, CstStage *stage)
{
  CstDocument *self = g_object_new (CST_TYPE_DOCUMENT, NULL);

  g_set_weak_pointer (&self->owner, owner);
  self->find_sibling = find_sibling;
  self->place = place;
  self->stage = cst_stage_ref (stage);
  self->file_name = g_filename_display_basename (cst_stage_glance (stage, place.file)->path);
  return self;
}

CstPlace
cst_document_get_place (CstDocument *self)
{
  return self->place;
}

CstRecordId
cst_document_get_id (CstDocument *self)
{
  return self->place.id;
}

const CstKindInfo *
cst_document_get_kind (CstDocument *self)
{
  return cst_kinds[self->place.id.kind];
}

char *
cst_document_dup_title (CstDocument *self)
{
  return cst_document_get_kind (self)->dup_title (cst_document_get_record (self),
                                                  &(CstFinder){ find_record, self });
}

char *
cst_document_dup_directions (CstDocument *self)
{
  return cst_place_dup_directions (self->place, cst_document_get_record (self));
}

const CstDomain *
cst_document_get_domain (CstDocument *self)
{
  return cst_domain_of (self->place.id.kind);
}

const char *
cst_document_get_file_name (CstDocument *self)
{
  return self->file_name;
}

gboolean
cst_document_is_in_save (CstDocument *self)
{
  return self->place.role == CST_ROLE_SAVE;
}

const CstRecord *
cst_document_get_record (CstDocument *self)
{
  load (self);
  return self->record;
}

const CstRecord *
cst_document_get_saved (CstDocument *self)
{
  load (self);
  return self->saved;
}

const CstRecord *
cst_document_get_base (CstDocument *self)
{
  load (self);
  return self->base;
}

const CstRecord *
cst_document_get_original (CstDocument *self)
{
  load (self);
  if (!self->original) {
    g_autoptr (CstRecord) original = cst_originals_read (self->place, self->stage, self->base);

    self->original = self->companion ? put_in_context (self, original) : cst_record_ref (original);
  }
  return self->original;
}

gboolean
cst_document_is_modified (CstDocument *self)
{
  return self->record != self->saved && !cst_record_equal (self->record, self->saved);
}

gboolean
cst_document_can_restore (CstDocument *self)
{
  return cst_originals_has (self->place, self->stage) &&
         !cst_record_equal (cst_document_get_original (self), cst_document_get_base (self));
}

CstRecord *
cst_document_edit (CstDocument *self)
{
  return cst_record_copy (cst_document_get_record (self));
}

gboolean
cst_document_replace (CstDocument *self, const CstRecord *record, const char *label)
{
  load (self);
  if (!push (self, put_in_context (self, record), label))
    return FALSE;

  announce (self);
  return TRUE;
}

gboolean
cst_document_commit (CstDocument *self, const CstRecord *edited, const char *label)
{
  const CstDomain *domain = cst_document_get_domain (self);
  g_autoptr (CstRecord) settled = NULL;

  if (cst_record_equal (edited, cst_document_get_record (self)))
    return FALSE;

  settled = put_in_context (self, edited);
  if (domain->settle)
    domain->settle (settled, self->record);
  return cst_document_replace (self, settled, label);
}

const char *
cst_document_get_undo_label (CstDocument *self)
{
  return cst_history_peek_undo (self->history);
}

const char *
cst_document_get_redo_label (CstDocument *self)
{
  return cst_history_peek_redo (self->history);
}

const CstHistory *
cst_document_get_history (CstDocument *self)
{
  return self->history;
}

void
cst_document_go_to (CstDocument *self, guint position)
{
  g_autoptr (CstRecord) record = NULL;

  if (position == cst_history_get_position (self->history) ||
      position > cst_history_get_length (self->history))
    return;

  record = cst_document_edit (self);
  while (position < cst_history_get_position (self->history))
    cst_history_undo (self->history, record);
  while (position > cst_history_get_position (self->history))
    cst_history_redo (self->history, record);
  cst_record_assign (&self->record, record);
  announce (self);
}

void
cst_document_undo (CstDocument *self)
{
  cst_document_go_to (self, MAX (cst_history_get_position (self->history), 1) - 1);
}

void
cst_document_redo (CstDocument *self)
{
  cst_document_go_to (self, cst_history_get_position (self->history) + 1);
}

CstDocument *
cst_document_get_design (CstDocument *self)
{
  load (self);
  return cst_document_get_kind (self)->lies_over_design ? self->companion : NULL;
}

void
cst_document_set_design (CstDocument *self, CstDocument *design)
{
  g_return_if_fail (cst_document_get_kind (self)->lies_over_design);
  g_return_if_fail (!design || cst_record_id_is_design (design->place.id));

  if (design == cst_document_get_design (self))
    return;

  set_companion (self, design);
  announce (self);
}

static void
set_stage (CstDocument *self, CstStage *stage)
{
  cst_stage_ref (stage);
  cst_stage_unref (self->stage);
  self->stage = stage;
}

static void
rebase (CstDocument *self, const CstRecord *on_disk, const CstRecord *record, const char *label)
{
  cst_record_assign (&self->base, on_disk);
  push (self, put_in_context (self, record), label);
  cst_record_assign (&self->saved, self->record);
  renew_context (self);
}

void
cst_document_start_afresh (CstDocument *self, const CstRecord *on_disk)
{
  rebase (self, on_disk, on_disk, "");
  cst_history_free (self->history);
  self->history = cst_history_new ();
  choose_companion (self);
}

static void
reload (CstDocument *self, const CstRecord *on_disk)
{
  if (cst_save_is_same_game (on_disk->save, self->base->save)) {
    rebase (self, on_disk, on_disk, _ ("Reload"));
    choose_companion (self);
  } else {
    cst_document_start_afresh (self, on_disk);
  }
  announce (self);
}

void
cst_document_revert (CstDocument *self)
{
  g_autoptr (CstRecord) on_disk = read_record (self);

  load (self);
  reload (self, on_disk);
}

void
cst_document_follow (CstDocument *self, CstStage *stage)
{
  g_autoptr (CstRecord) on_disk = NULL;

  if (!cst_place_check (self->place, stage, NULL))
    return;

  set_stage (self, stage);
  if (!self->record)
    return;

  on_disk = read_record (self);
  if (!cst_record_equal (on_disk, self->base) ||
      !cst_save_is_same_game (on_disk->save, self->base->save)) {
    if (!cst_document_is_modified (self) || cst_record_equal (on_disk, self->record))
      reload (self, on_disk);
  } else if (!cst_contents_equal (on_disk->save, self->base->save)) {
    cst_record_assign (&self->base, on_disk);
    renew_context (self);
    announce (self);
  }
}

void
cst_document_mark_written (CstDocument *self, CstStage *stage, const CstRecord *record,
                           const char *label)
{
  g_autoptr (CstRecord) on_disk = cst_place_read (self->place, stage, NULL);

  load (self);
  /* Restoring the last record of a file that was copied from the CD removes that file. */
  if (on_disk)
    set_stage (self, stage);
  rebase (self, on_disk ? on_disk : record, record, label);
  announce (self);
}

/* A new copy of @base in which the parts that it lacked, for want of their files, are @now's. */
static CstRecord *
fill_in (const CstRecord *base, const CstRecord *now)
{
  const CstLayout *layout = cst_layout_of (base->id.kind);
  const gsize *end = cst_kinds[base->id.kind]->storage->part_ends;
  CstRecord *filled = cst_record_copy (base);

  for (; end && *end < layout->total_size; end++)
    if (cst_bytes_are_zero (base->bytes + end[0], end[1] - end[0]))
      memcpy (filled->bytes + end[0], now->bytes + end[0], end[1] - end[0]);
  return filled;
}

void
cst_document_resume (CstDocument *self, const CstRecord *base, const CstRecord *record,
                     const char *label)
{
  const CstRecord *now = cst_document_get_record (self);
  g_autoptr (CstRecord) filled = fill_in (base, now);
  gboolean can_merge = cst_record_can_merge (base, record, now);
  guint n_collisions = 0;
  g_autoptr (CstRecord) merged =
    cst_record_merge (base, record, now, CST_MERGE_KEEP_MINE, &n_collisions);

  /* Names that were typed where none could be seen collide with nothing. */
  if (can_merge && (n_collisions == 0 || cst_record_equal (filled, now))) {
    cst_document_replace (self, merged, label);
    return;
  }

  if (can_merge)
    rebase (self, filled, filled, _ ("Reload"));
  else
    cst_document_start_afresh (self, filled);
  cst_record_unref (merged);
  merged = cst_record_merge (base, record, filled, CST_MERGE_KEEP_MINE, &n_collisions);
  cst_document_replace (self, merged, label);
}

void
cst_document_unload (CstDocument *self)
{
  if (!cst_document_get_undo_label (self) && !cst_document_get_redo_label (self))
    drop_records (self);
}
