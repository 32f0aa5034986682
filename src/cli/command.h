/* A command is one row of a table, from which parsing, --help and dispatch all follow. */
#pragma once

#include <glib/gi18n.h>

#include "format/error.h"
#include "project/project.h"
#include "render/art.h"
#include "json/json.h"

typedef enum {
  CLI_EXIT_DONE = 0,
  CLI_EXIT_REFUSED = 1, /* or errors were found */
  CLI_EXIT_TROUBLE = 2, /* bad usage, or a file that cannot be read or written */
} CliExit;

/* What is made ready from the first arguments before a command runs. Each includes those above. */
typedef enum {
  CLI_NEEDS_NOTHING,
  CLI_NEEDS_PROJECT, /* PATH */
  CLI_NEEDS_RECORD,  /* PATH RECORD */
  CLI_NEEDS_SAVING,  /* and what the command makes of the record is saved */
} CliNeeds;

/* Texts are marked with N_(). A list of options ends with a zero row. */
typedef struct {
  const char *name;
  const char *placeholder; /* NULL for a switch */
  const char *help;
  char letter;
} CliOption;

/* A member of some JSON rows, and its heading in a table. A list ends with a zero row. */
typedef struct {
  const char *key;
  const char *heading; /* N_() */
} CliColumn;

typedef struct CliCommand CliCommand;

/* One run of a command. It owns all that it points to, except the command and the document. */
typedef struct {
  const CliCommand *command;
  GHashTable *options; /* from each name given to its values */
  GStrv arguments;
  char **rest; /* the arguments after PATH and RECORD */

  CstProject *project;
  CstDocument *document;
  const CstDomain *domain;
  CstRecord *record; /* a copy, which the command may change */
  CstArt *art;

  gboolean found_errors;      /* makes the exit status 1 though the command succeeded */
  gboolean has_told_problems; /* so saving need not */
} CliCall;

struct CliCommand {
  const char *name; /* one word or two */
  /* Also the rule for how many there must be: brackets hold what may be left out, and "..." allows
   * any number more. */
  const char *arguments;
  const char *summary; /* N_() */
  CliNeeds needs;
  gboolean (*run) (CliCall *call, GError **error);
  const CliOption *options;
  const CstKindInfo *only; /* the one kind of record that it takes, or NULL for any */
  gboolean (*prepare) (CliCall *call, GError **error); /* before PATH is opened; may be NULL */
};

/* Each ends with a zero row. */
extern const CliCommand cli_look_commands[];
extern const CliCommand cli_property_commands[];
extern const CliCommand cli_report_commands[];
extern const CliCommand cli_paint_commands[];
extern const CliCommand cli_realm_commands[];
extern const CliCommand cli_scenario_commands[];
extern const CliCommand cli_compare_commands[];
extern const CliCommand cli_check_commands[];
extern const CliCommand cli_create_commands[];
extern const CliCommand cli_trace_commands[];
extern const CliCommand cli_file_commands[];
extern const CliCommand cli_mod_commands[];
extern const CliCommand cli_installing_commands[];
extern const CliCommand cli_play_commands[];
extern const CliCommand cli_playtest_commands[];

/* For a command whose one option is --json. */
extern const CliOption cli_json_options[];

/* clang-format off */
#define CLI_OPTION_EXCEPT { "except", "REGION", N_("Leave this region out; may be repeated") }
#define CLI_OPTION_OUTPUT(placeholder) { "output", placeholder, N_("The file to write"), 'o' }
#define CLI_OPTIONS_ART \
  { "art", "ART", N_("“builtin” or “game”; by default the game’s, when it is there") }, \
  { "season", "SEASON", N_("“spring”, “summer”, “autumn” or “winter”") }
/* clang-format on */

/* Parses @words, which start with the last word of the command's name, and runs the command. */
CliExit cli_command_run (const CliCommand *command, char **words);
/* Reads @words into the call's options and arguments. */
gboolean cli_call_parse (CliCall *call, char **words, GError **error);

gboolean cli_has (const CliCall *call, const char *option);
/* The last value given and all of them, or NULL. */
const char *cli_get (const CliCall *call, const char *option);
const char *const *cli_get_all (const CliCall *call, const char *option);
const char *cli_require (const CliCall *call, const char *option, GError **error);
/* The value of -o. It must end in @extension, so that a slip cannot overwrite a game file. */
const char *cli_require_output (const CliCall *call, const char *extension, GError **error);

/* These leave their result alone when @text is NULL, as for an option that was not given. */
gboolean cli_parse_int (const char *text, int least, int most, int *value, GError **error);
gboolean cli_parse_scale (const char *text, double *scale, GError **error);
/* @choices ends with NULL. */
gboolean cli_parse_choice (const char *text, const char *const *choices, int *index,
                           GError **error);
gboolean cli_parse_point (const char *text, CstSize grid, CstPoint *at, GError **error);
/* From CLI_OPTIONS_ART. The art is the call's. */
gboolean cli_get_look (CliCall *call, CstLook *look, GError **error);

/* A new array of the documents that PATH stands for: all of a folder's, or one file's. */
GPtrArray *cli_list_documents (const CliCall *call);
/* For a last argument [RECORD]. Leaves *@document alone when there is none. */
gboolean cli_find_optional (const CliCall *call, CstDocument **document, GError **error);
/* Refuses the command for this kind of record. Returns FALSE. */
gboolean cli_fail_unable (const CliCall *call, GError **error);
/* Prints why the call's record was left as it is, after its file and name. */
void cli_tell_refusal (const CliCall *call, const GError *refusal);

/* A line of results, and a line on standard error. Both blank out control characters, since names
 * and mods come from strangers. */
void cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void cli_notice (const char *format, ...) G_GNUC_PRINTF (1, 2);
void cli_print_json (JsonObject *object);
/* New strings: "L2_maps.dat map:0 3,4", and that with a problem's severity, message and rule. */
char *cli_format_place (CstDocument *document, CstPoint at);
char *cli_format_problem (CstDocument *document, const CstProblem *problem);
/* Adds a row to a table, which is a GString with a tab between cells. */
void cli_table_add (GString *table, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Prints the table with its columns lined up, and empties it. */
void cli_table_print (GString *table);
/* Prints an array of objects as a table, with those of @columns that they have. */
void cli_print_rows (JsonArray *rows, const CliColumn *columns);
/* Sets a member to an object with "x" and "y", or to null for CST_NOWHERE. */
void cli_set_point (JsonObject *object, const char *key, CstPoint at);

/* The cells in any of the REGIONs, or all when that is NULL, less those of --except. */
gboolean cli_select (const CliCall *call, const char *const *regions, CstMask *selection,
                     GError **error);

/* For `paint` and the commands that are strokes by another name. @points are X,Y arguments. */
gboolean cli_stroke (CliCall *call, const char *brush, char **points, GError **error);

/* clang-format off */
#define CLI_OPTIONS_STROKE \
  { "shape", "SHAPE", N_("“line”, “rect”, “ellipse” or “fill”") }, \
  { "size", "N", N_("How many cells wide the brush is") }, \
  { "symmetry", "SYMMETRY", N_("“left-right”, “top-bottom”, “two-fold” or “four-fold”") }, \
  { "square", NULL, N_("Mirror as seen in the square view of a map") }, \
  { "land-only", NULL, N_("On a map: leave the sea as it is") }, \
  { "within", "REGION", N_("Stay inside X,Y:X,Y, wand:X,Y, like:X,Y or PLANE=VALUE") }, \
  CLI_OPTION_EXCEPT
/* clang-format on */
