/* Siege damage: a block of castles.dat, or of a save, edited over the design that it belongs to.
 * See docs/siege-damage.md. */
#pragma once

#include "edit/domain.h"

extern const CstDomain cst_siege_domain;

/* The level, 0 to 4, that the save would besiege in the siege's county; -1 when the county has no
 * castle or the siege is not in a save. */
int cst_siege_level (const CstRecord *siege);

/* Which of the designs the siege should lie over: the level that its save names, or else the one
 * that explains most of its cells. Entries of @designs may be NULL. Returns an index, or -1 when
 * none fits and the block is better read by itself. Any design fits a zero block. */
int cst_siege_choose_design (const CstRecord *siege, const CstRecord *const *designs,
                             guint n_designs);
