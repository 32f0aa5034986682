/* A row of buttons, one for each lord in play, that take the brush named by the "brush" property
 * for that lord. Pressing the one in hand puts it down. */
#pragma once

#include "app/widgets/panel.h"

#define CST_TYPE_LORD_BRUSHES (cst_lord_brushes_get_type ())
G_DECLARE_FINAL_TYPE (CstLordBrushes, cst_lord_brushes, CST, LORD_BRUSHES, CstPanel)

/* Whether a click would use @paint now. */
gboolean cst_editor_holds (CstEditor *editor, CstPaint paint);
/* Takes @paint or, if it is in hand, the tool that chooses and moves things. */
void cst_editor_toggle_paint (CstEditor *editor, CstPaint paint);
