/* Which domain gives each kind of record its meaning. */
#pragma once

#include "edit/domain.h"

const CstDomain *cst_domain_of (CstKind kind);
