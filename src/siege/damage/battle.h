/* The last battlefield of a save, with its figures. Its bytes can be painted raw, and no more. */
#pragma once

#include "edit/domain.h"

extern const CstDomain cst_battle_domain;
