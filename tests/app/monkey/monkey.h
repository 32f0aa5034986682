/* A user with no plan. It finds actions, keys and controls by looking at the windows, so it covers
 * a new feature without being told. Every move is logged before it is made. */
#pragma once

#include "driver.h"

#define MONKEY_ROLL(monkey, n) g_rand_int_range ((monkey)->random, 0, (int) (n))
#define MONKEY_CHOOSE(monkey, items) ((items)[MONKEY_ROLL (monkey, G_N_ELEMENTS (items))])

typedef struct {
  Driver *driver;
  GRand *random;
  char *files;       /* a folder for what it exports and imports */
  char *second_game; /* another folder to open */
  GHashTable *tried; /* how often it has met each action and kind of window */
} Monkey;

/* The editor's window that was used last; and the one that takes input, which may be its dialog. */
GtkWindow *monkey_main_window (Monkey *monkey);
GtkWindow *monkey_top_window (Monkey *monkey);

/* New arrays. The controls in sight in @window, or in its open menu, are borrowed. Actions are
 * detailed names, and keys are as xdotool writes them. */
GPtrArray *monkey_list_controls (GtkWindow *window);
GPtrArray *monkey_list_actions (Monkey *monkey, GtkWindow *window);
GPtrArray *monkey_list_keys (GtkWindow *window);

/* A DriverChooser for the Monkey @data, which stays within its own folders. */
char *monkey_choose_path (const CstChoice *choice, gpointer data);
void monkey_make_files (Monkey *monkey);
/* Does to the game's files what another program might. */
void monkey_meddle (Monkey *monkey);
