#include "app/editor/editor-private.h"

#include <glib/gi18n.h>

#include "app/editor/settings.h"

typedef enum {
  PROP_PROJECT = 1,
  PROP_DOCUMENT,
  PROP_TOOL,
  PROP_BRUSH,
  PROP_SIZE,
  PROP_SYMMETRY,
  PROP_FLIPPED,
  PROP_LAND_ONLY,
  PROP_COMPARING,
  PROP_COUNTY,
} CstEditorProperty;

enum {
  RECORD_CHANGED,
  REPLACED,
  LOOK_CHANGED,
  ART_CHANGED,
  SCENE_CHANGED,
  PROBLEMS_CHANGED,
  SELECTION_CHANGED,
  REVEAL,
  MESSAGE,
  N_SIGNALS,
};

static GParamSpec *properties[PROP_COUNTY + 1];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CstEditor, cst_editor, G_TYPE_OBJECT)

static GType cst_tool_get_type (void);
G_DEFINE_ENUM_TYPE (
  CstTool, cst_tool, G_DEFINE_ENUM_VALUE (CST_TOOL_BRUSH, "brush"),
  G_DEFINE_ENUM_VALUE (CST_TOOL_LINE, "line"), G_DEFINE_ENUM_VALUE (CST_TOOL_RECT, "rect"),
  G_DEFINE_ENUM_VALUE (CST_TOOL_ELLIPSE, "ellipse"), G_DEFINE_ENUM_VALUE (CST_TOOL_FILL, "fill"),
  G_DEFINE_ENUM_VALUE (CST_TOOL_ERASE, "erase"), G_DEFINE_ENUM_VALUE (CST_TOOL_MOVE, "move"),
  G_DEFINE_ENUM_VALUE (CST_TOOL_SELECT, "select"), G_DEFINE_ENUM_VALUE (CST_TOOL_WAND, "wand"),
  G_DEFINE_ENUM_VALUE (CST_TOOL_SELECT_SAME, "select-same"))

static void
notify (CstEditor *self, CstEditorProperty property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

CstKind
cst_editor_get_kind (CstEditor *self)
{
  return self->document ? cst_document_get_id (self->document).kind : CST_KIND_MAP;
}

/* Brushes share a size when they stand under one heading and cover cells in one way, so that a
 * county's broad brush does not lay a lattice of road. */
static char *
dup_size_key (CstEditor *self)
{
  const CstBrush *brush = cst_editor_get_paint (self)->brush;

  if (!brush || self->tool == CST_TOOL_ERASE)
    return g_strdup_printf ("%d", cst_editor_get_kind (self));

  return g_strdup_printf ("%d %d %s", cst_editor_get_kind (self), brush->style,
                          brush->group ? brush->group : "");
}

static int
get_size (CstEditor *self)
{
  g_autofree char *key = dup_size_key (self);

  return MAX (GPOINTER_TO_INT (g_hash_table_lookup (self->sizes, key)), 1);
}

static void
drop_scene (CstEditor *self)
{
  g_clear_pointer (&self->scene, cst_scene_unref);
  g_signal_emit (self, signals[SCENE_CHANGED], 0);
}

static void
set_comparing (CstEditor *self, gboolean comparing)
{
  if (self->comparing == comparing || !self->document)
    return;

  self->comparing = comparing;
  drop_scene (self);
  notify (self, PROP_COMPARING);
  if (comparing)
    cst_editor_say (self, _ ("Showing the original game"));
}

static void
on_record_changed (CstEditor *self)
{
  set_comparing (self, FALSE);
  cst_record_assign (&self->preview, NULL);
  self->in_progress = FALSE;
  cst_editor_drop_problems (self);
  drop_scene (self);
  g_signal_emit (self, signals[RECORD_CHANGED], 0);
}

static void
on_setting_changed (CstEditor *self, const char *key)
{
  if (g_str_equal (key, CST_DISMISSED_KEY))
    cst_editor_drop_problems (self);
  if (!cst_settings_is_look_key (key))
    return;

  cst_editor_renew_look (self);
  if (g_str_equal (key, "game-art") || g_str_equal (key, "season"))
    g_signal_emit (self, signals[ART_CHANGED], 0);
}

static CstPaint
first_paint (CstDocument *document)
{
  const CstBrush *brush = cst_document_get_domain (document)->brushes;

  if (!brush || !brush->name)
    return cst_paint_raw (cst_layout_of (cst_document_get_id (document).kind)->planes, 0);

  return (CstPaint){ brush, MAX (g_bit_nth_lsf (brush->values, 0), 0) };
}

/* Where there is no ground to start drawing, a click should look and not write. */
static CstTool
first_tool (CstDocument *document)
{
  CstPaint paint = first_paint (document);

  return paint.plane || paint.brush->style == CST_BRUSH_OBJECT ? CST_TOOL_MOVE : CST_TOOL_BRUSH;
}

static void
set_brush (CstEditor *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  CstPaint paint;

  if (!self->document || !name)
    return;

  if (cst_paint_parse (&paint, cst_editor_get_domain (self), cst_editor_get_kind (self), name,
                       &error))
    cst_editor_set_paint (self, paint);
  else
    cst_editor_say (self, "%s", error->message);
}

static void
cst_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CstEditor *self = CST_EDITOR (object);
  const CstPaint *paint = cst_editor_get_paint (self);

  switch ((CstEditorProperty) id) {
  case PROP_PROJECT:
    g_value_set_object (value, self->project);
    break;
  case PROP_DOCUMENT:
    g_value_set_object (value, self->document);
    break;
  case PROP_TOOL:
    g_value_set_enum (value, self->tool);
    break;
  case PROP_BRUSH:
    g_value_take_string (value, paint->brush ? cst_paint_to_string (paint) : g_strdup (""));
    break;
  case PROP_SIZE:
    g_value_set_int (value, get_size (self));
    break;
  case PROP_SYMMETRY:
    g_value_set_string (value, cst_symmetry_name (self->symmetry));
    break;
  case PROP_FLIPPED:
    g_value_set_boolean (value, self->flipped);
    break;
  case PROP_LAND_ONLY:
    g_value_set_boolean (value, self->land_only);
    break;
  case PROP_COMPARING:
    g_value_set_boolean (value, self->comparing);
    break;
  case PROP_COUNTY:
    g_value_set_uint (value, self->county);
    break;
  }
}

static void
cst_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CstEditor *self = CST_EDITOR (object);

  switch ((CstEditorProperty) id) {
  case PROP_TOOL:
    cst_editor_set_tool (self, g_value_get_enum (value));
    break;
  case PROP_BRUSH:
    set_brush (self, g_value_get_string (value));
    break;
  case PROP_SIZE:
    g_hash_table_insert (self->sizes, dup_size_key (self),
                         GINT_TO_POINTER (g_value_get_int (value)));
    break;
  case PROP_SYMMETRY:
    cst_symmetry_parse (&self->symmetry, g_value_get_string (value), NULL);
    break;
  case PROP_FLIPPED:
    self->flipped = g_value_get_boolean (value);
    break;
  case PROP_LAND_ONLY:
    self->land_only = g_value_get_boolean (value);
    break;
  case PROP_COMPARING:
    set_comparing (self, g_value_get_boolean (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
cst_editor_finalize (GObject *object)
{
  CstEditor *self = CST_EDITOR (object);

  g_clear_object (&self->document_signals);
  g_clear_object (&self->document);
  g_clear_object (&self->project);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->art, cst_art_unref);
  g_clear_pointer (&self->sizes, g_hash_table_unref);
  g_clear_pointer (&self->overlays, g_strfreev);
  g_free (self->spotlight);
  g_clear_pointer (&self->preview, cst_record_unref);
  g_clear_pointer (&self->scene, cst_scene_unref);
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_clear_pointer (&self->found, g_ptr_array_unref);
  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->dismissed);

  G_OBJECT_CLASS (cst_editor_parent_class)->finalize (object);
}

static guint
new_signal (const char *name, guint n_parameters, GType type)
{
  return g_signal_new (name, CST_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_parameters, type, type);
}

static void
cst_editor_class_init (CstEditorClass *klass)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = cst_editor_get_property;
  object_class->set_property = cst_editor_set_property;
  object_class->finalize = cst_editor_finalize;

  properties[PROP_PROJECT] =
    g_param_spec_object ("project", NULL, NULL, CST_TYPE_PROJECT, readable);
  properties[PROP_DOCUMENT] =
    g_param_spec_object ("document", NULL, NULL, CST_TYPE_DOCUMENT, readable);
  properties[PROP_TOOL] = g_param_spec_enum ("tool", NULL, NULL, cst_tool_get_type (), 0, writable);
  properties[PROP_BRUSH] = g_param_spec_string ("brush", NULL, NULL, "", writable);
  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 1, CST_MAX_BRUSH_SIZE, 1, writable);
  properties[PROP_SYMMETRY] = g_param_spec_string ("symmetry", NULL, NULL, "none", writable);
  properties[PROP_FLIPPED] = g_param_spec_boolean ("flipped", NULL, NULL, FALSE, writable);
  properties[PROP_LAND_ONLY] = g_param_spec_boolean ("land-only", NULL, NULL, FALSE, writable);
  properties[PROP_COMPARING] =
    g_param_spec_boolean ("comparing", NULL, NULL, FALSE, writable | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_COUNTY] = g_param_spec_uint ("county", NULL, NULL, 0, G_MAXUINT8, 0, readable);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  signals[RECORD_CHANGED] = new_signal ("record-changed", 0, G_TYPE_NONE);
  signals[REPLACED] = new_signal ("replaced", 0, G_TYPE_NONE);
  signals[LOOK_CHANGED] = new_signal ("look-changed", 0, G_TYPE_NONE);
  signals[ART_CHANGED] = new_signal ("art-changed", 0, G_TYPE_NONE);
  signals[SCENE_CHANGED] = new_signal ("scene-changed", 0, G_TYPE_NONE);
  signals[PROBLEMS_CHANGED] = new_signal ("problems-changed", 0, G_TYPE_NONE);
  signals[SELECTION_CHANGED] = new_signal ("selection-changed", 0, G_TYPE_NONE);
  signals[REVEAL] = new_signal ("reveal", 2, G_TYPE_INT);
  signals[MESSAGE] = new_signal ("message", 1, G_TYPE_STRING);
}

static void
cst_editor_init (CstEditor *self)
{
  self->problems = g_ptr_array_new ();
  self->dismissed = g_ptr_array_new ();
  self->sizes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->document_signals = g_signal_group_new (CST_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (on_record_changed),
                                  self);
}

CstEditor *
cst_editor_new (GSettings *settings)
{
  CstEditor *self = g_object_new (CST_TYPE_EDITOR, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  self->overlays = cst_settings_dup_overlays (settings);
  return self;
}

GSettings *
cst_editor_get_settings (CstEditor *self)
{
  return self->settings;
}

CstProject *
cst_editor_get_project (CstEditor *self)
{
  return self->project;
}

void
cst_editor_set_project (CstEditor *self, CstProject *project, CstDocument *document)
{
  g_autoptr (CstProject) previous = g_steal_pointer (&self->project);

  self->project = g_object_ref (project);
  g_clear_pointer (&self->art, cst_art_unref);
  self->art = cst_art_new (project);

  cst_editor_set_document (self, document);
  notify (self, PROP_PROJECT);
}

CstDocument *
cst_editor_get_document (CstEditor *self)
{
  return self->document;
}

void
cst_editor_set_document (CstEditor *self, CstDocument *document)
{
  CstKind previous_kind = cst_editor_get_kind (self);

  if (!g_set_object (&self->document, document))
    return;

  g_signal_group_set_target (self->document_signals, document);
  if (!cst_editor_get_paint (self)->brush)
    self->paints[cst_editor_get_kind (self)] = first_paint (document);
  self->county = 0;
  self->selection.size = (CstSize){ 0 };
  g_clear_pointer (&self->preview, cst_record_unref);
  g_clear_pointer (&self->scene, cst_scene_unref);

  notify (self, PROP_DOCUMENT);
  on_record_changed (self);
  if (cst_editor_get_kind (self) != previous_kind)
    g_object_set (self, "symmetry", "none", "tool", first_tool (document), NULL);
  notify (self, PROP_BRUSH);
  notify (self, PROP_SIZE);
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

const CstRecord *
cst_editor_get_record (CstEditor *self)
{
  return cst_document_get_record (self->document);
}

const CstDomain *
cst_editor_get_domain (CstEditor *self)
{
  return cst_document_get_domain (self->document);
}

gboolean
cst_editor_shows_map (CstEditor *self)
{
  return self->document && cst_document_get_kind (self->document)->is_map;
}

CstTool
cst_editor_get_tool (CstEditor *self)
{
  return self->tool;
}

void
cst_editor_set_tool (CstEditor *self, CstTool tool)
{
  if (self->tool == tool)
    return;

  self->tool = tool;
  notify (self, PROP_TOOL);
  notify (self, PROP_SIZE);
}

const CstPaint *
cst_editor_get_paint (CstEditor *self)
{
  return &self->paints[cst_editor_get_kind (self)];
}

void
cst_editor_set_paint (CstEditor *self, CstPaint paint)
{
  self->paints[cst_editor_get_kind (self)] = paint;
  if (self->tool >= CST_TOOL_ERASE)
    cst_editor_set_tool (self, CST_TOOL_BRUSH);
  if (g_str_equal (paint.brush->name, "county")) {
    self->county = paint.value;
    notify (self, PROP_COUNTY);
  }
  notify (self, PROP_BRUSH);
  notify (self, PROP_SIZE);
}

guint8
cst_editor_get_county (CstEditor *self)
{
  return self->county;
}

void
cst_editor_choose_county (CstEditor *self, guint8 county)
{
  cst_editor_set_paint (
    self, (CstPaint){ cst_brush_find (cst_editor_get_domain (self), "county"), county });
}

CstStroke
cst_editor_make_stroke (CstEditor *self)
{
  static const CstShape shapes[CST_TOOL_SELECT_SAME + 1] = {
    [CST_TOOL_RECT] = CST_SHAPE_RECT,
    [CST_TOOL_ELLIPSE] = CST_SHAPE_ELLIPSE,
    [CST_TOOL_FILL] = CST_SHAPE_FILL,
  };
  CstStroke stroke = {
    .domain = cst_editor_get_domain (self),
    .paint = *cst_editor_get_paint (self),
    .shape = shapes[self->tool],
    .size = get_size (self),
    .selection = cst_editor_get_selection (self),
    .symmetry = self->symmetry,
    .isometric = cst_editor_is_isometric (self),
    .flipped = self->flipped,
    .land_only = self->land_only,
    .county = self->county,
  };

  if (self->tool == CST_TOOL_ERASE)
    stroke.paint = (CstPaint){ cst_brush_find (stroke.domain, "erase") };
  else if (stroke.paint.brush->style == CST_BRUSH_OBJECT)
    stroke.shape = CST_SHAPE_LINE;
  return stroke;
}

const CstMask *
cst_editor_get_selection (CstEditor *self)
{
  return self->selection.size.width > 0 ? &self->selection : NULL;
}

void
cst_editor_set_selection (CstEditor *self, const CstMask *selection)
{
  if (selection && cst_mask_count (selection) > 0)
    self->selection = *selection;
  else
    self->selection.size = (CstSize){ 0 };
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

void
cst_editor_set_preview (CstEditor *self, const CstRecord *preview, gboolean in_progress)
{
  gboolean was_in_progress = self->in_progress;

  if (!preview && !self->preview)
    return;

  cst_record_assign (&self->preview, preview);
  self->in_progress = preview && in_progress;
  if (self->in_progress)
    cst_editor_check_preview (self);
  else if (was_in_progress)
    cst_editor_drop_problems (self);
  drop_scene (self);
}

void
cst_editor_commit (CstEditor *self, const CstRecord *edited, const char *label)
{
  if (!cst_document_commit (self->document, edited, label))
    cst_editor_set_preview (self, NULL, FALSE);
}

void
cst_editor_replace (CstEditor *self, CstDocument *document, const CstRecord *record,
                    const char *label)
{
  cst_editor_set_document (self, document);
  cst_editor_commit (self, record, label);
  g_signal_emit (self, signals[REPLACED], 0);
}

gboolean
cst_editor_finish (CstEditor *self, const CstRecord *edited, const char *label, const GError *error)
{
  if (error)
    cst_editor_say (self, "%s", error->message);
  else
    cst_editor_commit (self, edited, label);
  return error == NULL;
}

void
cst_editor_reveal (CstEditor *self, CstPoint cell)
{
  g_signal_emit (self, signals[REVEAL], 0, cell.x, cell.y);
}

void
cst_editor_say (CstEditor *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  g_signal_emit (self, signals[MESSAGE], 0, text);
}
