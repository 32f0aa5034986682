/* A brush is one row of a domain's table, which the window and the command line both read. */
#pragma once

#include "edit/record.h"

typedef struct CstStroke CstStroke;
typedef struct CstBrush CstBrush;
typedef struct CstPin CstPin;

typedef enum {
  CST_BRUSH_AREA,   /* covers cells; its rectangles and ellipses are filled */
  CST_BRUSH_PATH,   /* covers cells; its shapes are outlines */
  CST_BRUSH_OBJECT, /* places one whole thing at each point, or is refused */
} CstBrushStyle;

/* Labels, hints and groups are marked with N_() and translated where they are shown. */
struct CstBrush {
  const char *name; /* as on the command line, less any ":N" */
  const char *label;
  const char *hint;  /* one sentence on what it does and how */
  const char *group; /* its heading in the palette; NULL keeps it out of the palette */
  CstBrushStyle style;
  gboolean (*apply) (CstRecord *record, const CstStroke *stroke, GError **error);
  int detail; /* for an apply function that serves several rows */

  gboolean on_lattice; /* its points are columns and rows of the visible grid */
  guint64 values;      /* bit N is set when "name:N" is allowed; 0 when it takes no number */
  CstSize footprint;   /* of an object, so that the window can centre it on the pointer */
  /* Set where the footprint depends on the record, as a tower's does on the material. */
  CstSize (*measure) (const CstBrush *brush, CstRecordId id);
  /* Set where the point that a click means is not the cell under the pointer. The command line's
   * points are exact. */
  CstPoint (*aim) (const CstRecord *record, CstPoint at);
  /* Set where the numbers stand for things with names, such as lords. A new string. */
  char *(*dup_value_name) (const CstRecord *record, int value);
  /* Set where some records cannot take the brush, or some of its numbers. */
  gboolean (*suits) (const CstRecord *record, const CstBrush *brush, int value);
  /* The brushes that may do the same where this one is refused, at a price; ending with NULL. */
  const char *const *remedies;
  /* Set where the swatch is a pin, and not a picture of the brush at work. */
  CstPin (*emblem) (const CstRecord *record, const CstBrush *brush, int value);
};

#define CST_MAX_BRUSH_VALUE 63
#define CST_VALUES(first, last)                                                                    \
  ((G_GUINT64_CONSTANT (2) << (last)) - (G_GUINT64_CONSTANT (1) << (first)))

/* A brush with its number. A raw paint has a plane, and writes that byte and nothing else. */
typedef struct {
  const CstBrush *brush;
  int value;
  const CstPlane *plane;
} CstPaint;

/* NULL when the domain has no such brush. */
const CstBrush *cst_brush_find (const CstDomain *domain, const char *name);
/* The cells that the brush's object takes up in the record @id. */
CstSize cst_brush_footprint (const CstBrush *brush, CstRecordId id);

CstPaint cst_paint_raw (const CstPlane *plane, guint8 value);
/* Reads "road", "county:3", "surround:sea", "frame=12" or "frame=0x0C". */
gboolean cst_paint_parse (CstPaint *paint, const CstDomain *domain, CstKind kind, const char *text,
                          GError **error);
char *cst_paint_to_string (const CstPaint *paint);
/* A new string for people: "Road", "Kent". */
char *cst_paint_dup_label (const CstPaint *paint, const CstRecord *record);
/* The grid that the paint's points lie on. */
CstSize cst_paint_grid (const CstPaint *paint, CstKind kind);
