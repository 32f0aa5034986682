/* What a campaign map and a running campaign mean to the editor. */
#pragma once

#include "edit/domain.h"

extern const CstDomain cst_map_domain;
extern const CstDomain cst_live_domain;
