/* Asks what to do when a save has found that another program changed the same things. */
#pragma once

#include <adwaita.h>

#include "project/project.h"

/* To try the save again, in @mode. */
typedef void (*CstRetryFunc) (gpointer owner, CstSaveMode mode);

/* For a save that has just failed with CST_ERROR_CONFLICT. @owner is a widget that keeps the
 * project alive. @retry is not called when the user cancels. */
void cst_conflict_ask (gpointer owner, CstProject *project, CstRetryFunc retry);

/* A new string: the titles of @documents, in quotation marks and with the name of their save. */
char *cst_documents_dup_titles (const GPtrArray *documents);
