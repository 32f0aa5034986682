/* What the bytes of a castle's design mean. One table serves castles and skirmish castles. */
#pragma once

#include "edit/domain.h"

extern const CstDomain cst_castle_domain;
