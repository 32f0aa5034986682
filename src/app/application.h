/* The command line, and what belongs to no one window. */
#pragma once

#include <adwaita.h>

#define CST_TYPE_APPLICATION (cst_application_get_type ())
G_DECLARE_FINAL_TYPE (CstApplication, cst_application, CST, APPLICATION, AdwApplication)

/* @program is argv[0]. */
CstApplication *cst_application_new (const char *program);
