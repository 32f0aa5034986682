/* Settings that have a value for each game folder. Such a key is a list of (folder, value), the
 * latest first, and forgets the oldest. */
#pragma once

#include "project/project.h"

/* A new reference, or NULL. */
GVariant *cst_settings_get_by_folder (GSettings *settings, const char *key, CstProject *project);
/* Consumes a floating @value. */
void cst_settings_set_by_folder (GSettings *settings, const char *key, CstProject *project,
                                 GVariant *value);
