/* The page of a window with nothing open: ways to open, recent places and installs of the game. */
#pragma once

#include <adwaita.h>

#define CST_TYPE_WELCOME (cst_welcome_get_type ())
G_DECLARE_FINAL_TYPE (CstWelcome, cst_welcome, CST, WELCOME, AdwBin)

GtkWidget *cst_welcome_new (GSettings *settings);
