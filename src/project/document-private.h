/* What the project, and nothing above it, does to its documents. */
#pragma once

#include "project/document.h"
#include "store/place.h"

/* Borrows another document of the same @owner, or gives NULL. */
typedef CstDocument *(*CstSiblingFunc) (GObject *owner, CstRecordId id);

/* @stage must hold the record, which is read from it on first use. */
CstDocument *cst_document_new (GObject *owner, CstSiblingFunc find_sibling, CstPlace place,
                               CstStage *stage);
CstPlace cst_document_get_place (CstDocument *self);

/* The record as it was on disk when the document was last read or written. This differs from the
 * saved one only by parts that had no file to go to. */
const CstRecord *cst_document_get_base (CstDocument *self);

/* Moves the document on to a newer reading of the folder. Unsaved work stays as it is, and so does
 * a record that the folder has lost. */
void cst_document_follow (CstDocument *self, CstStage *stage);
/* @record has been written, and @stage holds the result. If the document held something else, that
 * stays one undo step, called @label, away. */
void cst_document_mark_written (CstDocument *self, CstStage *stage, const CstRecord *record,
                                const char *label);
/* Makes the record exactly @record, as one undo step. */
gboolean cst_document_replace (CstDocument *self, const CstRecord *record, const char *label);
/* Takes up unsaved work that led from @base to @record, as one undo step. Where it collides with
 * what the document holds, it stays work on @base, and saving finds the conflict. */
void cst_document_resume (CstDocument *self, const CstRecord *base, const CstRecord *record,
                          const char *label);
/* Takes @on_disk, which is of another game, and forgets the steps that would lead back. */
void cst_document_start_afresh (CstDocument *self, const CstRecord *on_disk);
/* Lets go of a record that has never been edited. It is read again on its next use. */
void cst_document_unload (CstDocument *self);
