/* Runs the real castellan-cli, in a folder whose name has a space and an accent. */
#pragma once

#include "support.h"
#include "json/json.h"

/* A working folder that holds a game folder called G, and what the last command printed. */
typedef struct {
  char *folder;
  char *game;
  char *out, *err;
  JsonNode *json;
} Shell;

Shell *shell_new_with_sample (void);
/* Skips the test and returns NULL when there is no test game. */
Shell *shell_new_with_game (void);
void shell_free (Shell *shell);

/* The arguments are split as by a shell. Asserts the exit status, and that a failure says why. */
void shell_run (Shell *shell, int status, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* The last command's output as JSON, valid until the next call. */
JsonObject *shell_get_json (Shell *shell);

/* Of a file in the working folder. */
GBytes *shell_read (Shell *shell, const char *name);
/* A new record, as it now is in G. */
CstRecord *shell_load (Shell *shell, const char *record);

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!strstr (text, part))                                                                      \
      g_error ("%s: “%s” is not in:\n%s", G_STRLOC, part, text);                                   \
  }                                                                                                \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shell, shell_free)
