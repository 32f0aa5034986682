/* Refreshes a project whenever something else changes one of its files, so that the project's
 * notices and reloads arrive by themselves. Runs in the thread's main context. */
#pragma once

#include "project/project.h"

typedef struct CstWatch CstWatch;

/* Holds a reference to the project. */
CstWatch *cst_watch_new (CstProject *project);
void cst_watch_free (CstWatch *watch);

/* Looks now, at the cost of a few calls to stat(). Flatpak's portal reports no changes, so call
 * this whenever the window becomes active. */
void cst_watch_check (CstWatch *watch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CstWatch, cst_watch_free)
