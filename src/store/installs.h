/* Finds the game where GOG, Steam, Heroic, Lutris, Bottles and Wine usually put it. */
#pragma once

#include <glib.h>

typedef struct {
  const char *launcher; /* such as "Steam" */
  char *folder;         /* holds the game's files */
} CstInstall;

/* A new array of CstInstalls. Any thread may call it. */
GPtrArray *cst_installs_find (void);
