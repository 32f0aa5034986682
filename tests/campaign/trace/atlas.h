/* Draws a map as an atlas would, and reads the page back as a user's file. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "campaign/fixtures.h"
#include "campaign/trace/trace.h"
#include "exchange/bitmap-file.h"
#include "render/picture.h"

#define ATLAS_SEA 0x3070C0FFu
#define ATLAS_OUTSIDE 0xB4B4B0FFu

static inline void
set_colour (cairo_t *cr, CstColour colour)
{
  cairo_set_source_rgb (cr, (colour >> 24) / 255.0, (colour >> 16 & 0xFF) / 255.0,
                        (colour >> 8 & 0xFF) / 255.0);
}

/* A new page of one colour, which the context holds. */
static inline cairo_t *
start_page (int width, int height, CstColour colour)
{
  g_autoptr (cairo_surface_t) page = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (page);

  set_colour (cr, colour);
  cairo_paint (cr);
  return cr;
}

static inline void
fill_box (cairo_t *cr, CstColour colour, CstRect box)
{
  set_colour (cr, colour);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
}

/* Saves the page as a JPEG of this @quality, or as a PNG when that is NULL. */
static inline CstPatchwork *
read_page (cairo_t *cr, const char *quality)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "page", NULL);
  g_autofree CstBitmap *bitmap = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (cairo_surface_write_to_png (cairo_get_target (cr), path), ==, 0);
  if (quality) {
    g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file (path, NULL);

    g_assert_true (gdk_pixbuf_save (pixbuf, path, "jpeg", NULL, "quality", quality, NULL));
  }
  bitmap = cst_bitmap_load (path, &error);
  g_assert_no_error (error);
  return cst_patchwork_new (bitmap);
}

/* What `castellan-cli trace` does without options. */
static inline CstTracePlan
guess_plan (const CstPatchwork *patchwork)
{
  CstTracePlan plan;

  cst_trace_plan_guess (&plan, patchwork);
  cst_trace_plan_number (&plan, patchwork, NULL);
  cst_trace_plan_fit (&plan, patchwork);
  return plan;
}

static inline CstRecord *
trace_by (const CstPatchwork *patchwork, const CstTracePlan *plan, CstTraceReport *report)
{
  CstRecord *record = test_record ("map:24");
  g_autoptr (GError) error = NULL;

  cst_map_trace (record, patchwork, plan, report ? report : &(CstTraceReport){ 0 }, &error);
  g_assert_no_error (error);
  assert_sound (record);
  return record;
}

static inline guint
count_counties (const CstRecord *record)
{
  return cst_county_set_count (cst_map_get_counties (&record->map));
}
