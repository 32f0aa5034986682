/* What the rest of this folder, and mods, need of a project beyond its public face. */
#pragma once

#include "project/catalog.h"
#include "project/document-private.h"
#include "project/project.h"

/* The project's last reading of the folder, to read only, and the CstSources in it. */
CstStage *cst_project_get_stage (CstProject *self);
const GArray *cst_project_get_sources (CstProject *self);
/* NULL when there is none. */
const char *cst_project_get_extra_folder (CstProject *self);

/* Reads the folder again after a write of our own, which calls for no notice. */
void cst_project_catch_up (CstProject *self);
/* Lets go of the documents without unsaved work whose save or .skr file is gone. */
void cst_project_drop_deleted (CstProject *self);
/* Emits a notice with one of the signal's details. */
void cst_project_announce (CstProject *self, const char *detail, const char *text);
/* Emits one lasting notice, and one for each string. */
void cst_project_notify (CstProject *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void cst_project_tell (CstProject *self, const GPtrArray *notes);
/* The document whose cst_place_dup_key() is @key, or NULL. */
CstDocument *cst_project_lookup_key (CstProject *self, const char *key);
