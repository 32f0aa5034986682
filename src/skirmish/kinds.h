/* The kind that this folder defines: field battles, in .skr files and among the game's own. */
#pragma once

#include "edit/kind.h"

extern const CstKindInfo cst_field_kind;
extern const CstDomain cst_field_domain;
