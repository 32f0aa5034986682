/* Putting a mod together, for packing and for reading its file. Errors give only the cause. */
#pragma once

#include "exchange/mods/mod.h"

#define CST_MOD_MAX_RECORDS 200

/* One text of the manifest. */
typedef struct {
  const char *key;
  gsize offset;
  glong max_length;
  gboolean is_prose; /* may have several lines */
} CstModText;

/* Ends with a zero row. */
extern const CstModText cst_mod_texts[];

#define CST_MOD_TEXT(mod, text) G_STRUCT_MEMBER (char *, mod, (text)->offset)

CstMod *cst_mod_new (void);
gboolean cst_mod_set_text (CstMod *mod, const CstModText *text, const char *value, GError **error);
gboolean cst_mod_add (CstMod *mod, CstPlace place, const CstRecord *record, GError **error);
/* For a saved game's bytes, once the map that it is played on has been added. */
gboolean cst_mod_add_scenario (CstMod *mod, const char *file, GBytes *save, GError **error);
/* Whether the first release can read it. */
gboolean cst_mod_is_version_1 (const CstMod *mod);
/* Works out the rest, and returns @mod. */
CstMod *cst_mod_finish (CstMod *mod);
