/* The window's selection tools as words. */
#include "cli/command.h"

static gboolean
select_like (const CliCall *call, const char *point, gboolean joined, CstMask *region,
             GError **error)
{
  CstPoint at = { 0 };

  if (!cli_parse_point (point, region->size, &at, error))
    return FALSE;

  cst_domain_select_like (call->domain, call->record, NULL, at, region);
  if (joined)
    cst_mask_keep_joined (region, at);
  return TRUE;
}

static gboolean
select_bytes (const CliCall *call, const char *text, CstMask *region, GError **error)
{
  CstPaint paint;

  if (!cst_paint_parse (&paint, call->domain, call->record->id.kind, text, error))
    return FALSE;
  if (paint.plane->size.width != region->size.width)
    return cst_fail (error, CST_ERROR_USAGE, _ ("Nothing can be selected in the plane “%s”"),
                     paint.plane->name);

  for (CstPoint at = { 0 }; at.y < region->size.height; at.y++)
    for (at.x = 0; at.x < region->size.width; at.x++)
      cst_mask_set (region, at, cst_record_get (call->record, paint.plane, at) == paint.value);
  return TRUE;
}

static gboolean
select_rect (const char *from, const char *to, CstMask *region, GError **error)
{
  CstPoint a = { 0 }, b = { 0 };

  if (!cli_parse_point (from, region->size, &a, error) ||
      !cli_parse_point (to, region->size, &b, error))
    return FALSE;

  cst_mask_add_rect (region, cst_rect_between (a, b));
  return TRUE;
}

/* @region starts empty. */
static gboolean
parse_region (const CliCall *call, const char *text, CstMask *region, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", -1);
  guint n_parts = g_strv_length (parts);

  if (g_str_equal (text, "all")) {
    cst_mask_invert (region);
    return TRUE;
  }
  if (n_parts == 1 && strchr (text, '='))
    return select_bytes (call, text, region, error);
  if (n_parts != 2)
    return cst_fail (error, CST_ERROR_USAGE,
                     _ ("“%s” is not a region, such as 3,4:10,12, wand:3,4, like:3,4, frame=6 or "
                        "all"),
                     text);
  if (g_str_equal (parts[0], "wand") || g_str_equal (parts[0], "like"))
    return select_like (call, parts[1], g_str_equal (parts[0], "wand"), region, error);

  return select_rect (parts[0], parts[1], region, error);
}

static gboolean
combine_regions (const CliCall *call, const char *const *texts, CstCombine how, CstMask *selection,
                 GError **error)
{
  for (const char *const *text = texts; text && *text; text++) {
    CstMask region;

    cst_mask_init (&region, selection->size);
    if (!parse_region (call, *text, &region, error))
      return FALSE;
    cst_mask_combine (selection, &region, how);
  }
  return TRUE;
}

gboolean
cli_select (const CliCall *call, const char *const *regions, CstMask *selection, GError **error)
{
  cst_mask_init (selection, cst_layout_of (call->record->id.kind)->size);
  if (!regions)
    cst_mask_invert (selection);

  return combine_regions (call, regions, CST_COMBINE_ADD, selection, error) &&
         combine_regions (call, cli_get_all (call, "except"), CST_COMBINE_SUBTRACT, selection,
                          error);
}
