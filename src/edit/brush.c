#include "edit/brush.h"

#include <glib/gi18n-lib.h>

#include "edit/domain.h"
#include "format/error.h"

static const CstBrush raw_brush = {
  .name = "raw",
  .label = N_ ("Raw Byte"),
  .hint = N_ ("Writes one byte of one plane and nothing else"),
  .style = CST_BRUSH_AREA,
};

const CstBrush *
cst_brush_find (const CstDomain *domain, const char *name)
{
  for (const CstBrush *brush = domain->brushes; brush && brush->name; brush++)
    if (g_str_equal (brush->name, name))
      return brush;

  return NULL;
}

CstSize
cst_brush_footprint (const CstBrush *brush, CstRecordId id)
{
  return brush->measure ? brush->measure (brush, id) : brush->footprint;
}

CstPaint
cst_paint_raw (const CstPlane *plane, guint8 value)
{
  return (CstPaint){ &raw_brush, value, plane };
}

static gboolean
parse_raw (CstPaint *paint, CstKind kind, const char *name, const char *number, GError **error)
{
  const CstLayout *layout = cst_layout_of (kind);
  const CstPlane *plane = cst_layout_find_plane (layout, name);
  gboolean hex = g_ascii_strncasecmp (number, "0x", 2) == 0;
  guint64 value;

  if (!plane) {
    g_autoptr (GString) names = g_string_new (NULL);

    for (guint i = 0; i < layout->n_planes; i++)
      g_string_append_printf (names, " %s", layout->planes[i].name);
    return cst_fail (error, CST_ERROR_USAGE, _ ("There is no plane “%s” here. The planes are:%s"),
                     name, names->str);
  }
  if (!g_ascii_string_to_unsigned (number + (hex ? 2 : 0), hex ? 16 : 10, 0, 255, &value, NULL))
    return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not a byte from 0 to 255"), number);

  *paint = cst_paint_raw (plane, (guint8) value);
  return TRUE;
}

static gboolean
parse_value (CstPaint *paint, const CstBrush *brush, const char *number, GError **error)
{
  g_autoptr (GString) allowed = g_string_new (NULL);
  guint64 value;

  if (number && g_ascii_string_to_unsigned (number, 10, 0, 63, &value, NULL) &&
      brush->values >> value & 1) {
    *paint = (CstPaint){ brush, (int) value };
    return TRUE;
  }

  for (guint n = 0; n < 64; n++)
    if (brush->values >> n & 1)
      g_string_append_printf (allowed, " %u", n);
  return cst_fail (error, CST_ERROR_USAGE, _ ("The brush “%s:N” needs one of these numbers:%s"),
                   brush->name, allowed->str);
}

static gboolean
fail_unknown (const CstDomain *domain, const char *text, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const CstBrush *brush = domain->brushes; brush && brush->name; brush++)
    g_string_append_printf (names, " %s%s", brush->name, brush->values ? ":N" : "");
  return cst_fail (error, CST_ERROR_USAGE,
                   _ ("There is no brush “%s” here. The brushes are:%s PLANE=VALUE"), text,
                   names->str);
}

gboolean
cst_paint_parse (CstPaint *paint, const CstDomain *domain, CstKind kind, const char *text,
                 GError **error)
{
  gsize length = strcspn (text, ":=");
  g_autofree char *name = g_strndup (text, length);
  const char *number = text[length] ? text + length + 1 : NULL;
  const CstBrush *brush = cst_brush_find (domain, text);

  if (text[length] == '=')
    return parse_raw (paint, kind, name, number, error);

  if (brush && !brush->values) {
    *paint = (CstPaint){ brush };
    return TRUE;
  }

  brush = cst_brush_find (domain, name);
  if (!brush || !brush->values)
    return fail_unknown (domain, text, error);

  return parse_value (paint, brush, number, error);
}

char *
cst_paint_to_string (const CstPaint *paint)
{
  if (paint->plane)
    return g_strdup_printf ("%s=%d", paint->plane->name, paint->value);
  if (paint->brush->values)
    return g_strdup_printf ("%s:%d", paint->brush->name, paint->value);

  return g_strdup (paint->brush->name);
}

CstSize
cst_paint_grid (const CstPaint *paint, CstKind kind)
{
  if (paint->plane)
    return paint->plane->size;
  if (paint->brush->on_lattice)
    return (CstSize){ CST_LATTICE_COLUMNS, CST_LATTICE_ROWS };

  return cst_layout_of (kind)->size;
}

char *
cst_paint_dup_label (const CstPaint *paint, const CstRecord *record)
{
  if (!paint->brush->values)
    return g_strdup (_ (paint->brush->label));
  if (paint->brush->dup_value_name)
    return paint->brush->dup_value_name (record, paint->value);

  return g_strdup_printf ("%s %d", _ (paint->brush->label), paint->value);
}
