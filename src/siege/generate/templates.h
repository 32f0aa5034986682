/* Five castles of our own, one for each level of the campaign. */
#pragma once

#include "edit/record.h"

typedef struct {
  const char *name;  /* as on the command line */
  const char *label; /* N_() */
  const char *hint;  /* N_() */
} CstTemplate;

/* By level. Each is free of problems in the campaign slot of that level. */
extern const CstTemplate cst_templates[CST_N_CASTLES];

/* Sets @level from a template's name, or fails with CST_ERROR_USAGE and lists the names. */
gboolean cst_template_parse (guint *level, const char *name, GError **error);

/* The level whose template best suits a castle or skirmish slot. */
guint cst_template_suggest (CstRecordId design);

/* Replaces @design, which may be any castle or skirmish castle, with the template built in that
 * slot's material. */
void cst_template_build (CstRecord *design, guint level);
