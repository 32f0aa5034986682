#include "render/poster.h"

#include <math.h>

#include "render/compose.h"
#include "render/motifs/pen.h"
#include "render/png.h"

#define PARCHMENT 0xF1E6C8FFu
#define INK 0x3B2A18FFu
#define BREATHING_ROOM 0.04 /* around the subject, as a share of its longer side */
#define SMALLEST_PIN 4

/* As shares of the width. */
#define MARGIN 0.03
#define TITLE_BAND 0.095
#define TITLE_SIZE 0.05
#define PIN_RADIUS 0.0095

typedef struct {
  const char *title; /* or NULL */
  CstComposer composer;
  CstSize size;
  CstRect frame;   /* where the scene goes */
  CstPoint corner; /* the composer's pixel at the frame's top left */
} Sheet;

static CstRect
choose_part (const CstPoster *poster, CstScene *scene)
{
  CstRect whole = { 0, 0, scene->size.width, scene->size.height }, part = scene->subject;
  int room = (int) (BREATHING_ROOM * MAX (part.width, part.height));

  if (!poster->crop)
    return whole;

  cst_rect_intersect (
    (CstRect){ part.x - room, part.y - room, part.width + 2 * room, part.height + 2 * room }, whole,
    &part);
  return part;
}

static Sheet
lay_out (const CstPoster *poster, CstScene *scene, CstAtlas *atlas)
{
  CstRect part = choose_part (poster, scene), extent;
  Sheet sheet = { poster->title && *poster->title ? poster->title : NULL };
  double share = sheet.title ? 1 - 2 * MARGIN : 1;
  int width = poster->width > 0 ? poster->width : (int) round (part.width / share);
  int margin = (int) round (width * (1 - share) / 2);
  double zoom = (double) (width - 2 * margin) / part.width;

  sheet.composer =
    (CstComposer){ scene, atlas, zoom, 1,
                   .pin_radius = MAX ((int) round (width * PIN_RADIUS), SMALLEST_PIN) };
  extent = cst_composer_get_extent (&sheet.composer);
  sheet.frame = (CstRect){ margin, sheet.title ? (int) (width * TITLE_BAND) : 0,
                           MIN (width - 2 * margin, extent.width),
                           CLAMP ((int) round (part.height * zoom), 1, extent.height) };
  sheet.corner = (CstPoint){ MIN ((int) (part.x * zoom), extent.width - sheet.frame.width),
                             MIN ((int) (part.y * zoom), extent.height - sheet.frame.height) };
  sheet.size = (CstSize){ width, sheet.frame.y + sheet.frame.height + margin };
  return sheet;
}

static void
draw_title (cairo_t *cr, const Sheet *sheet)
{
  double size = sheet->size.width * TITLE_SIZE, middle = sheet->size.width / 2.0,
         rule = sheet->frame.y * 0.5;
  cairo_text_extents_t extents;

  cairo_select_font_face (cr, "serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, sheet->title, &extents);
  size *= MIN (1, 0.8 * sheet->frame.width / MAX (extents.x_advance, 1));
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, sheet->title, &extents);
  cairo_move_to (cr, middle - extents.x_advance / 2, rule + 0.35 * size);
  cairo_text_path (cr, sheet->title);

  /* A rule on each side, which tapers away from the title. */
  for (int side = -1; side <= 1; side += 2) {
    double near = middle + side * (extents.x_advance + size) / 2;

    cairo_move_to (cr, near, rule);
    cairo_line_to (cr, near + side * size / 4, rule - size / 16);
    cairo_line_to (cr, middle + side * sheet->frame.width / 2.0, rule);
    cairo_line_to (cr, near + side * size / 4, rule + size / 16);
    cairo_close_path (cr);
  }
  cairo_fill (cr);
}

static void
draw_margin (const Sheet *sheet, const CstRaster *raster)
{
  /* A double rule around the frame, in shares of the margin. */
  static const double rings[] = { 0.24, 0.17, 0.04 };
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create_for_data (
    (guchar *) raster->pixels, CAIRO_FORMAT_ARGB32, raster->area.width, raster->area.height,
    raster->stride * (int) sizeof (guint32));
  g_autoptr (cairo_t) cr = cairo_create (surface);
  CstRect frame = sheet->frame;

  cairo_translate (cr, -raster->area.x, -raster->area.y);
  cst_fill_rect (cr, PARCHMENT, 0, 0, sheet->size.width, sheet->size.height);
  for (guint i = 0; i < G_N_ELEMENTS (rings); i++) {
    double out = ceil (frame.x * rings[i]);

    cst_fill_rect (cr, i % 2 == 0 ? INK : PARCHMENT, frame.x - out, frame.y - out,
                   frame.width + 2 * out, frame.height + 2 * out);
  }
  draw_title (cr, sheet);
}

static void
draw_part (gconstpointer data, const CstRaster *raster)
{
  const Sheet *sheet = data;
  CstRect shown;

  if (sheet->title)
    draw_margin (sheet, raster);
  if (cst_rect_intersect (sheet->frame, raster->area, &shown)) {
    CstRaster part = cst_raster_crop (raster, shown);

    part.area.x += sheet->corner.x - sheet->frame.x;
    part.area.y += sheet->corner.y - sheet->frame.y;
    cst_composer_draw (&sheet->composer, &part);
  }
}

CstSize
cst_poster_measure (const CstPoster *poster, CstScene *scene)
{
  return lay_out (poster, scene, NULL).size;
}

cairo_surface_t *
cst_poster_draw (const CstPoster *poster, CstScene *scene)
{
  Sheet sheet = lay_out (poster, scene, cst_atlas_for_thread ());
  cairo_surface_t *picture =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sheet.size.width, sheet.size.height);
  CstRaster raster = cst_raster_of (picture, (CstPoint){ 0 });

  draw_part (&sheet, &raster);
  cairo_surface_mark_dirty (picture);
  return picture;
}

gboolean
cst_poster_write_png (const CstPoster *poster, CstScene *scene, const char *path, GError **error)
{
  g_autoptr (CstAtlas) atlas = cst_atlas_new ();
  Sheet sheet = lay_out (poster, scene, atlas);

  return cst_png_write_bands (&(CstPngSource){ sheet.size, draw_part, &sheet }, path, error);
}
