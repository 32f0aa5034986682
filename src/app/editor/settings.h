/* What the editor remembers between runs, beyond keys that are simply bound to a property. */
#pragma once

#include <gio/gio.h>

/* Returns new settings. The schema is looked for beside @program too, so that a build runs
 * without being installed. */
GSettings *cst_settings_new (const char *program);

gboolean cst_settings_is_look_key (const char *key);

/* An overlay's action is this, then its id. */
#define CST_OVERLAY_ACTION "overlay-"

/* A new list of the overlays, of all domains, that are switched on. */
GStrv cst_settings_dup_overlays (GSettings *settings);
void cst_settings_set_overlay (GSettings *settings, const char *id, gboolean shown);

/* Moves a place to the top of "recent", a list of (path, name). A NULL @name removes it. */
void cst_settings_remember (GSettings *settings, const char *path, const char *name);
