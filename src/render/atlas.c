#include "render/atlas.h"

#include <math.h>

#include "render/art.h"
#include "render/pin.h"

#define BUDGET (24 << 20)
#define CURVE_TOLERANCE 0.25 /* pixels */

typedef struct {
  CstRaster raster;
  cairo_surface_t *surface;
} Picture;

/* The glyphs at one zoom. */
typedef struct {
  double zoom;
  GHashTable *pictures;
  gsize size;
} Page;

struct CstAtlas {
  CstStyle style;
  GQueue pages; /* the latest to be used comes first */
  Page *page;
  Page *pins; /* by their description */
};

static Picture *
picture_new (Page *page, CstRect area, cairo_t **cr)
{
  Picture *picture = g_new (Picture, 1);

  picture->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  picture->raster = cst_raster_of (picture->surface, (CstPoint){ area.x, area.y });
  page->size += sizeof (guint32) * area.width * area.height;
  *cr = cairo_create (picture->surface);
  cairo_set_tolerance (*cr, CURVE_TOLERANCE);
  cairo_translate (*cr, -area.x, -area.y);
  return picture;
}

static void
picture_free (gpointer picture)
{
  cairo_surface_destroy (((Picture *) picture)->surface);
  g_free (picture);
}

static Page *
page_new (double zoom, GHashFunc hash, GEqualFunc equal, GDestroyNotify free_key)
{
  Page page = { zoom, g_hash_table_new_full (hash, equal, free_key, picture_free) };

  return g_memdup2 (&page, sizeof page);
}

static void
page_clear (Page *page)
{
  g_hash_table_remove_all (page->pictures);
  page->size = 0;
}

static void
page_free (gpointer page)
{
  g_hash_table_unref (((Page *) page)->pictures);
  g_free (page);
}

static Page *
turn_to (CstAtlas *atlas, double zoom)
{
  GList *link = atlas->pages.head;

  while (link && ((Page *) link->data)->zoom != zoom)
    link = link->next;
  if (link) {
    g_queue_unlink (&atlas->pages, link);
    g_queue_push_head_link (&atlas->pages, link);
  } else {
    g_queue_push_head (&atlas->pages, page_new (zoom, NULL, NULL, NULL));
  }
  return atlas->pages.head->data;
}

CstAtlas *
cst_atlas_new (void)
{
  CstAtlas *atlas = g_new0 (CstAtlas, 1);

  atlas->pins = page_new (1, g_str_hash, g_str_equal, g_free);
  return atlas;
}

static void
forget_style (CstAtlas *atlas)
{
  g_queue_clear_full (&atlas->pages, page_free);
  g_clear_pointer (&atlas->style.art, cst_art_unref);
}

void
cst_atlas_free (CstAtlas *atlas)
{
  forget_style (atlas);
  page_free (atlas->pins);
  g_free (atlas);
}

CstAtlas *
cst_atlas_for_thread (void)
{
  static GPrivate own = G_PRIVATE_INIT ((GDestroyNotify) cst_atlas_free);

  if (!g_private_get (&own))
    g_private_set (&own, cst_atlas_new ());
  return g_private_get (&own);
}

/* The page in use has a budget of its own, or the largest zooms would redraw their few huge
 * pictures for every frame. */
static void
keep_to_budget (CstAtlas *atlas)
{
  gsize spent = 0;
  guint n_kept = 1;

  for (GList *link = atlas->pages.head->next; link; link = link->next, n_kept++) {
    spent += MAX (((Page *) link->data)->size, BUDGET / 64);
    if (spent > BUDGET)
      break;
  }
  while (atlas->pages.length > n_kept)
    page_free (g_queue_pop_tail (&atlas->pages));

  if (atlas->page->size > 2 * (gsize) BUDGET)
    page_clear (atlas->page);
  if (atlas->pins->size > BUDGET / 4)
    page_clear (atlas->pins);
}

void
cst_atlas_begin (CstAtlas *atlas, const CstStyle *style, double zoom)
{
  if (!cst_style_equal (style, &atlas->style)) {
    forget_style (atlas);
    atlas->style = *style;
    if (style->art)
      cst_art_ref (style->art);
  }
  atlas->page = turn_to (atlas, zoom);
  keep_to_budget (atlas);
}

double
cst_atlas_find_zoom (const CstAtlas *atlas, const CstStyle *style, double zoom)
{
  double found = 0;

  for (const GList *link = atlas->pages.head; link; link = link->next) {
    const Page *page = link->data;

    if (page->zoom <= zoom)
      found = MAX (found, page->zoom);
  }
  return cst_style_equal (style, &atlas->style) ? found : 0;
}

/* The extra pixel all round covers the rounding of where the picture is put. */
CstRect
cst_atlas_zoom_bounds (CstRect bounds, double zoom)
{
  CstPoint low = { (int) floor (bounds.x * zoom) - 1, (int) floor (bounds.y * zoom) - 1 };

  return (CstRect){ low.x, low.y, (int) ceil ((bounds.x + bounds.width) * zoom) + 1 - low.x,
                    (int) ceil ((bounds.y + bounds.height) * zoom) + 1 - low.y };
}

static void
paint_reduced (cairo_t *cr, const Picture *larger, double factor)
{
  cairo_scale (cr, factor, factor);
  cairo_set_source_surface (cr, larger->surface, larger->raster.area.x, larger->raster.area.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
}

/* Below the game's size a picture is reduced from the one at the next power of two. That is
 * smoother than drawing it so small, and far quicker when the zoom changes. */
static const Picture *
get_picture (CstAtlas *atlas, Page *page, CstGlyph glyph)
{
  gpointer key = GUINT_TO_POINTER ((guint) glyph.shape << 16 | glyph.variant << 8 | glyph.motif);
  Picture *picture = g_hash_table_lookup (page->pictures, key);
  g_autoptr (cairo_t) cr = NULL;

  if (picture)
    return picture;

  picture = picture_new (
    page, cst_atlas_zoom_bounds (cst_glyph_get_bounds (glyph, &atlas->style), page->zoom), &cr);
  if (page->zoom >= 1) {
    cairo_scale (cr, page->zoom, page->zoom);
    cst_glyph_draw (glyph, &atlas->style, cr);
  } else {
    Page *above = turn_to (atlas, exp2 (floor (log2 (page->zoom)) + 1));

    paint_reduced (cr, get_picture (atlas, above, glyph), page->zoom / above->zoom);
  }
  g_hash_table_insert (page->pictures, key, picture);
  return picture;
}

const CstRaster *
cst_atlas_get_glyph (CstAtlas *atlas, CstGlyph glyph)
{
  return &get_picture (atlas, atlas->page, glyph)->raster;
}

const CstRaster *
cst_atlas_get_pin (CstAtlas *atlas, const CstPin *pin, int radius)
{
  g_autofree char *key =
    g_strdup_printf ("%d %d %x %s", radius, pin->icon, pin->colour, pin->text ? pin->text : "");
  Picture *picture = g_hash_table_lookup (atlas->pins->pictures, key);
  g_autoptr (cairo_t) cr = NULL;

  if (!picture) {
    picture = picture_new (atlas->pins, cst_pin_measure (pin, radius), &cr);
    cst_pin_draw (pin, radius, cr);
    g_hash_table_insert (atlas->pins->pictures, g_steal_pointer (&key), picture);
  }
  return &picture->raster;
}
