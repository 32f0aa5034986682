/* Places a picture on the editor's map with a live preview, and then either traces it or leaves it
 * there as the reference picture. */
#pragma once

#include <adwaita.h>

#include "app/editor/editor.h"
#include "app/trace/source.h"

#define CST_TYPE_TRACE_DIALOG (cst_trace_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CstTraceDialog, cst_trace_dialog, CST, TRACE_DIALOG, AdwWindow)

typedef enum {
  CST_PICTURE_TO_TRACE,
  CST_PICTURE_FOR_REFERENCE,
} CstPictureUse;

/* @source must have its patchwork. */
void cst_trace_dialog_present (GtkWindow *parent, CstEditor *editor, CstSource *source,
                               CstPictureUse use);
