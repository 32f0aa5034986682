/* How the editor's record is drawn. */
#include "app/editor/editor-private.h"

#include "app/editor/settings.h"

void
cst_editor_renew_look (CstEditor *self)
{
  g_auto (GStrv) chosen = cst_settings_dup_overlays (self->settings);
  g_autoptr (GStrvBuilder) shown = g_strv_builder_new ();

  for (char **id = chosen; *id; id++)
    if (!self->spotlight || !g_str_has_prefix (self->spotlight, *id))
      g_strv_builder_add (shown, *id);
  if (self->spotlight)
    g_strv_builder_add (shown, self->spotlight);

  g_strfreev (self->overlays);
  self->overlays = g_strv_builder_end (shown);
  g_clear_pointer (&self->scene, cst_scene_unref);
  g_signal_emit_by_name (self, "scene-changed");
  g_signal_emit_by_name (self, "look-changed");
}

void
cst_editor_set_spotlight (CstEditor *self, const char *overlay)
{
  if (g_strcmp0 (overlay, self->spotlight) == 0)
    return;

  g_free (self->spotlight);
  self->spotlight = g_strdup (overlay);
  cst_editor_renew_look (self);
}

CstLook
cst_editor_get_plain_look (CstEditor *self)
{
  return (CstLook){
    .art = g_settings_get_boolean (self->settings, "game-art") ? self->art : NULL,
    .season = g_settings_get_enum (self->settings, "season"),
  };
}

CstLook
cst_editor_get_look (CstEditor *self)
{
  g_autofree char *view = g_settings_get_string (self->settings, "view");
  CstLook look = cst_editor_get_plain_look (self);

  /* A view that this kind of record lacks leaves the game's. */
  cst_look_set_view (&look, cst_editor_get_kind (self), view, NULL);
  look.grid = g_settings_get_boolean (self->settings, "grid");
  look.overlays = (const char *const *) self->overlays;
  if (g_strv_contains (look.overlays, "changes"))
    look.original = cst_document_get_original (self->document);
  return look;
}

gboolean
cst_editor_has_game_art (CstEditor *self)
{
  return self->art != NULL;
}

gboolean
cst_editor_is_isometric (CstEditor *self)
{
  CstView view = cst_editor_get_look (self).view;

  return cst_kind_is_isometric (cst_editor_get_kind (self)) &&
         (view == CST_VIEW_GAME || view == CST_VIEW_VISIBLE);
}

/* In an idle, because a scene may be made while the window is being drawn. */
static gboolean
tell_about_art (gpointer editor)
{
  CstEditor *self = editor;
  g_autofree char *notice = self->art ? cst_art_take_notice (self->art) : NULL;

  if (notice)
    cst_editor_say (self, "%s", notice);
  return G_SOURCE_REMOVE;
}

static const CstRecord *
get_shown (CstEditor *self)
{
  if (self->comparing && !self->in_progress)
    return cst_document_get_original (self->document);

  return self->preview ? self->preview : cst_editor_get_record (self);
}

CstScene *
cst_editor_get_scene (CstEditor *self)
{
  if (!self->scene) {
    CstLook look = cst_editor_get_look (self);

    self->scene = cst_scene_new (get_shown (self), &look);
    if (look.art)
      g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, tell_about_art, g_object_ref (self),
                       g_object_unref);
  }
  return self->scene;
}
