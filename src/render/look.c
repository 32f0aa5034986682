#include "render/look.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

gboolean
cst_look_set_view (CstLook *look, CstKind kind, const char *name, GError **error)
{
  const CstLayout *layout = cst_layout_of (kind);
  const CstPlane *plane = cst_layout_find_plane (layout, name);

  if (g_str_equal (name, "game")) {
    look->view = CST_VIEW_GAME;
  } else if (g_str_equal (name, "square")) {
    look->view = cst_kind_is_isometric (kind) ? CST_VIEW_SQUARE : CST_VIEW_GAME;
  } else if (plane) {
    look->view = g_str_equal (name, "visible") ? CST_VIEW_VISIBLE : CST_VIEW_PLANE;
  } else {
    g_autoptr (GString) views =
      g_string_new (cst_kind_is_isometric (kind) ? "game, square" : "game");

    for (guint i = 0; i < layout->n_planes; i++)
      g_string_append_printf (views, ", %s", layout->planes[i].name);
    return cst_fail (error, CST_ERROR_USAGE, _ ("There is no view “%s”. The views are: %s"), name,
                     views->str);
  }
  look->plane = look->view == CST_VIEW_PLANE ? plane : NULL;
  return TRUE;
}

gboolean
cst_season_parse (CstSeason *season, const char *name, GError **error)
{
  static const char *const names[] = { "spring", "summer", "autumn", "winter" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_str_equal (name, names[i])) {
      *season = i;
      return TRUE;
    }
  }
  return cst_fail (error, CST_ERROR_USAGE,
                   _ ("There is no season “%s”. The seasons are: spring, summer, autumn, winter"),
                   name);
}
