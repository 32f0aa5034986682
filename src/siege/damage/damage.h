/* Siege damage: a block of castles.dat, or of a save, edited over the design that it belongs to.
 * See docs/reference/siege-damage.md. */
#pragma once

#include "edit/domain.h"
#include "siege/damage/county.h"

extern const CstDomain cst_siege_domain;

/* Which of the designs the siege should lie over: the level that its save names, or else the one
 * that explains most of its cells. Entries of @designs may be NULL. Returns an index, or -1 when
 * none fits and the block is better read by itself. Any design fits a zero block. */
int cst_siege_choose_design (const CstRecord *siege, const CstRecord *const *designs,
                             guint n_designs);
