/* The one queue for what the user is told without being asked. A passing notice floats over the
 * foot of the window for a few seconds, or until the next. A lasting one stays in a banner at the
 * top until it is dismissed, and is there once however often it is posted. */
#pragma once

#include <adwaita.h>

#include "project/notice.h"

typedef struct {
  CstNoticeLife life;
  const char *text;
  const char *button; /* a label with a mnemonic, or NULL */
  const char *action; /* the button's, as a detailed name: "win.record('map:3')" */
} CstNotice;

#define CST_TYPE_NOTICES (cst_notices_get_type ())
G_DECLARE_FINAL_TYPE (CstNotices, cst_notices, CST, NOTICES, AdwBin)

/* @widget is any widget in a main window or in one of its dialogs. The strings are copied. */
void cst_notice_post (gpointer widget, const CstNotice *notice);

gboolean cst_notices_shows_toast (CstNotices *self);

/* For a window that is about to close: the lasting notices that were posted since a mark was
 * taken, as a new string of paragraphs, or NULL. */
guint cst_notices_mark (CstNotices *self);
char *cst_notices_dup_since (CstNotices *self, guint mark);

/* Dismisses them all. */
void cst_notices_clear (CstNotices *self);
