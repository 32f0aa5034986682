/* Installing, removing and exporting mods, each as a job that can be cancelled. It opens the
 * editor's folder a second time, so that its thread shares nothing with the window.
 *
 * @owner is a widget, which is given to @done unless the job fails. @done may be NULL. */
#pragma once

#include "app/editor/editor.h"
#include "exchange/mods/installed.h"

typedef void (*CstModJobFunc) (gpointer owner);

/* These two first refuse to write over unsaved work. */
void cst_mod_job_install (gpointer owner, CstEditor *editor, const CstMod *mod, int slot,
                          CstModJobFunc done);
void cst_mod_job_remove (gpointer owner, CstEditor *editor, const CstInstalledMod *mod,
                         CstModJobFunc done);

typedef enum {
  CST_MOD_AS_ZIP,
  CST_MOD_AS_FOLDER,
} CstModForm;

/* Asks where to, and then writes the game files for a player without Castellan. */
void cst_mod_job_export (gpointer owner, CstEditor *editor, const CstMod *mod, int slot,
                         CstModForm form);
