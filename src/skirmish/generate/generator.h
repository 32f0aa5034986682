/* Invents field battles that the rules find no fault with. */
#pragma once

#include "edit/generator.h"

/* The entries of a CstWish's `chosen`. */
enum {
  CST_FIELD_CHOICE_LAND,
  CST_FIELD_CHOICE_SYMMETRY,
};

typedef enum {
  CST_COUNTRY_RIVER,
  CST_COUNTRY_PASS,
  CST_COUNTRY_PLAIN,
} CstCountry;

#define CST_N_COUNTRIES (CST_COUNTRY_PLAIN + 1)

typedef enum {
  CST_FIELD_UNEVEN,
  CST_FIELD_MIRRORED, /* north and south alike */
  CST_FIELD_ROTATED,
} CstFieldLikeness;

/* It keeps armies that are sound, and any caption that the user wrote. */
extern const CstGenerator cst_field_generator;
