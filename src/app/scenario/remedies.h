/* What to do about a refused click, where its brush knows of others that would go through. */
#pragma once

#include "app/editor/editor.h"

/* Asks which to use, over the window of @widget. Returns FALSE, and asks nothing, when @paint is
 * not refused at @at or nothing would help. */
gboolean cst_offer_remedies (gpointer widget, CstEditor *editor, CstPaint paint, CstPoint at);
