/* A document is one record of an open game folder, with its history and what is on disk.
 *
 * To edit, take cst_document_edit(), change it, and commit it. The document then emits "changed",
 * as it does after undo, redo, a save, a reload or a new companion. The project owns its
 * documents, and reads each record on first use. */
#pragma once

#include <gio/gio.h>

#include "edit/domain.h"
#include "edit/history.h"

#define CST_TYPE_DOCUMENT (cst_document_get_type ())
G_DECLARE_FINAL_TYPE (CstDocument, cst_document, CST, DOCUMENT, GObject)

CstRecordId cst_document_get_id (CstDocument *self);
const CstKindInfo *cst_document_get_kind (CstDocument *self);
const CstDomain *cst_document_get_domain (CstDocument *self);
/* The name of the file that holds its planes, as spelt on disk. */
const char *cst_document_get_file_name (CstDocument *self);
gboolean cst_document_is_in_save (CstDocument *self);
/* A new string for people: "England", "Norman Keep", "County 3". */
char *cst_document_dup_title (CstDocument *self);
/* A new sentence on which of the game's menus lead to it, or NULL when none does. */
char *cst_document_dup_directions (CstDocument *self);

/* The record now, as last saved, and as the game shipped it. Each is the document's, and valid
 * until the next "changed"; take a reference to keep one. */
const CstRecord *cst_document_get_record (CstDocument *self);
const CstRecord *cst_document_get_saved (CstDocument *self);
const CstRecord *cst_document_get_original (CstDocument *self);

/* Whether there is unsaved work, and whether Castellan has saved changes that restore can undo. */
gboolean cst_document_is_modified (CstDocument *self);
gboolean cst_document_can_restore (CstDocument *self);
/* Takes what is on disk in place of the unsaved work, as one undo step. */
void cst_document_revert (CstDocument *self);

/* A new copy of the record. */
CstRecord *cst_document_edit (CstDocument *self);
/* Settles a copy of @edited and makes it the record, as one undo step called @label. Returns
 * FALSE, and adds no step, when nothing changed. */
gboolean cst_document_commit (CstDocument *self, const CstRecord *edited, const char *label);

/* The next step's label each way, or NULL. */
const char *cst_document_get_undo_label (CstDocument *self);
const char *cst_document_get_redo_label (CstDocument *self);
void cst_document_undo (CstDocument *self);
void cst_document_redo (CstDocument *self);
const CstHistory *cst_document_get_history (CstDocument *self);
/* Undoes or redoes until @position steps are done. */
void cst_document_go_to (CstDocument *self, guint position);

/* Of a siege: the design that it is drawn over, which follows that design's edits. It is the one
 * that the save names or that fits best until another is set; NULL when there is none. */
CstDocument *cst_document_get_design (CstDocument *self);
void cst_document_set_design (CstDocument *self, CstDocument *design);
