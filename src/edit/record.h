/* Everything editable is a record: named byte planes on a grid, then a few properties.
 *
 * All of it is one flat run of bytes, so undo, comparison and raw painting are written once. A
 * record that has been shared is never changed again: to edit, copy it and change the copy. That
 * makes records safe to hand to other threads. */
#pragma once

#include "edit/kind.h"
#include "format/field.h"
#include "format/save.h"

#define CST_RECORD_MAX_SIZE (128 << 10)

struct CstRecord {
  CstRecordId id;

  /* Context, to read only. Either may be NULL; the record holds a reference to each. */
  GBytes *save;         /* the CST_SAVE_SIZE bytes that the record was read from */
  CstRecord *companion; /* of a siege, its design; of `live`, the map in its slot */

  /* Only the layout's total size is allocated. */
  union {
    guint8 bytes[CST_RECORD_MAX_SIZE];
    CstMap map;
    CstCastle castle; /* skirmish too */
    CstSkirmish skirmish;
    CstSiege siege;
    CstLive live;
    CstBattle battle;
    CstField field;
  };
};

/* All bytes zero. */
CstRecord *cst_record_new (CstRecordId id);
CstRecord *cst_record_copy (const CstRecord *record);
CstRecord *cst_record_ref (const CstRecord *record);
void cst_record_unref (CstRecord *record);
/* Makes *@slot hold a reference to @record, which may be NULL, and drops what it held. */
void cst_record_assign (CstRecord **slot, const CstRecord *record);

/* Compares planes and properties, not the id or the context. */
gboolean cst_record_equal (const CstRecord *a, const CstRecord *b);
/* An unused map slot, a siege with no damage recorded, or a save with no battle fought. */
gboolean cst_record_is_unused (const CstRecord *record);
/* The cells where any plane on the record's own grid differs. */
void cst_record_diff (const CstRecord *a, const CstRecord *b, CstMask *changed);

/* The map that the record's save is played on, borrowed from @finder; or NULL. */
const CstRecord *cst_record_find_played_map (const CstRecord *record, const CstFinder *finder);
/* A new string for people, for a record that is in no project. */
char *cst_record_dup_title (const CstRecord *record);
/* Why it lacks properties that others of its kind have. Translated; or NULL. */
const char *cst_record_explain_gaps (const CstRecord *record);
/* Whether it is a free slot, of a kind that has those. */
gboolean cst_record_is_free_slot (const CstRecord *record);

/* @at must lie in the plane. */
guint8 cst_record_get (const CstRecord *record, const CstPlane *plane, CstPoint at);
void cst_record_set (CstRecord *record, const CstPlane *plane, CstPoint at, guint8 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstRecord, cst_record_unref)
