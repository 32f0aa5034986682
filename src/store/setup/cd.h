/* Finds the CD as the game does. See "The CD" in docs/reference/formats/files.md. */
#pragma once

#include <glib.h>

/* A new path to the top folder of the drive that the game in @folder takes for its CD, or NULL. */
char *cst_cd_find (const char *folder);
