/* What one window is editing and how: the document, the tool and brush, the selection and the
 * look. The canvas and the panels share nothing but this, and follow its signals:
 *
 *   notify::project, notify::document
 *   notify::tool, ::brush, ::size, ::symmetry, ::flipped, ::land-only, ::county
 *   notify::comparing  the scene shows the original game, until the next edit
 *   record-changed     the document's record changed, or another document is shown
 *   replaced           by something so different that it should be fitted in view
 *   look-changed       the view, art, season, grid or overlays
 *   art-changed        only the art or season
 *   scene-changed      any of those, or the preview
 *   problems-changed
 *   selection-changed
 *   reveal (x, y)      bring this cell into view
 *   message (text)     tell the user */
#pragma once

#include "project/project.h"
#include "render/scene.h"

typedef enum {
  CST_TOOL_BRUSH,
  CST_TOOL_LINE,
  CST_TOOL_RECT,
  CST_TOOL_ELLIPSE,
  CST_TOOL_FILL,
  CST_TOOL_ERASE,
  CST_TOOL_MOVE,
  CST_TOOL_SELECT,
  CST_TOOL_WAND,
  CST_TOOL_SELECT_SAME,
} CstTool;

#define CST_TYPE_EDITOR (cst_editor_get_type ())
G_DECLARE_FINAL_TYPE (CstEditor, cst_editor, CST, EDITOR, GObject)

CstEditor *cst_editor_new (GSettings *settings);

/* Getters return what the editor owns. The project and document are NULL until one is open. */
GSettings *cst_editor_get_settings (CstEditor *self);
CstProject *cst_editor_get_project (CstEditor *self);
void cst_editor_set_project (CstEditor *self, CstProject *project, CstDocument *document);
CstDocument *cst_editor_get_document (CstEditor *self);
void cst_editor_set_document (CstEditor *self, CstDocument *document);
const CstRecord *cst_editor_get_record (CstEditor *self);
const CstDomain *cst_editor_get_domain (CstEditor *self);
gboolean cst_editor_shows_map (CstEditor *self);

CstTool cst_editor_get_tool (CstEditor *self);
void cst_editor_set_tool (CstEditor *self, CstTool tool);
const CstPaint *cst_editor_get_paint (CstEditor *self);
/* Also leaves a tool that does not paint. */
void cst_editor_set_paint (CstEditor *self, CstPaint paint);
/* The county that was last painted with or picked, or 0. */
guint8 cst_editor_get_county (CstEditor *self);
/* Of a map: takes the brush for this county. */
void cst_editor_choose_county (CstEditor *self, guint8 county);
/* A stroke of the current tool and brush, without points. Its brush is NULL if there is none. */
CstStroke cst_editor_make_stroke (CstEditor *self);

/* NULL when nothing is selected. Setting an empty mask selects nothing. */
const CstMask *cst_editor_get_selection (CstEditor *self);
void cst_editor_set_selection (CstEditor *self, const CstMask *selection);

/* Shows @preview, or nothing when it is NULL, in place of the record. The problems follow it
 * only when it is @in_progress, and not a mere hover. */
void cst_editor_set_preview (CstEditor *self, const CstRecord *preview, gboolean in_progress);
void cst_editor_commit (CstEditor *self, const CstRecord *edited, const char *label);
/* Shows @document, gives it the contents of @record as one undo step, and emits "replaced". */
void cst_editor_replace (CstEditor *self, CstDocument *document, const CstRecord *record,
                         const char *label);
/* Commits @edited if @error is NULL, and otherwise tells the user. Returns which. */
gboolean cst_editor_finish (CstEditor *self, const CstRecord *edited, const char *label,
                            const GError *error);

/* The art and season alone, for thumbnails and swatches; and the whole look of the canvas. */
CstLook cst_editor_get_plain_look (CstEditor *self);
CstLook cst_editor_get_look (CstEditor *self);
gboolean cst_editor_has_game_art (CstEditor *self);
gboolean cst_editor_is_isometric (CstEditor *self);
CstScene *cst_editor_get_scene (CstEditor *self);
/* Shows one part of an overlay, such as "routes:2", in place of the whole. NULL ends that. */
void cst_editor_set_spotlight (CstEditor *self, const char *overlay);

/* CstProblems, valid until "problems-changed". The first leaves out the warnings that the user has
 * dismissed for this record, which are remembered between runs. */
const GPtrArray *cst_editor_get_problems (CstEditor *self);
const GPtrArray *cst_editor_get_dismissed (CstEditor *self);
void cst_editor_set_dismissed (CstEditor *self, const CstProblem *problem, gboolean dismissed);

void cst_editor_reveal (CstEditor *self, CstPoint cell);
void cst_editor_say (CstEditor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
