/* What can be done to whole counties, most of it to the editor's. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "campaign/paint/counties.h"
#include "campaign/shape/even.h"
#include "campaign/shape/split.h"

typedef gboolean (*CountyFunc) (CstMap *map, guint8 county, guint8 number, GError **error);

static gboolean
change_county (CstWindow *self, CountyFunc change, guint8 number, const char *label)
{
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));
  g_autoptr (GError) error = NULL;

  change (&edited->map, cst_editor_get_county (self->editor), number, &error);
  return cst_editor_finish (self->editor, edited, label, error);
}

static void
add (CstWindow *self, GVariant *parameter)
{
  guint8 id =
    cst_county_first_free (cst_map_get_counties (&cst_editor_get_record (self->editor)->map));

  if (id == 0)
    cst_editor_say (self->editor, _ ("The game allows at most %d counties"), CST_MAX_COUNTIES);
  else
    cst_editor_choose_county (self->editor, id);
}

static gboolean
delete_county (CstMap *map, guint8 county, guint8 number, GError **error)
{
  return cst_map_delete_county (map, county, error);
}

static void
delete_chosen (CstWindow *self, GVariant *parameter)
{
  change_county (self, delete_county, 0, _ ("Delete County"));
}

static void
merge (CstWindow *self, GVariant *parameter)
{
  guint8 into = g_variant_get_byte (parameter);

  if (change_county (self, cst_map_merge_county, into, _ ("Merge Counties")))
    cst_editor_choose_county (self->editor, into - (into > cst_editor_get_county (self->editor)));
}

static void
renumber (CstWindow *self, GVariant *to)
{
  if (change_county (self, cst_map_renumber_county, g_variant_get_byte (to), _ ("Renumber County")))
    cst_editor_choose_county (self->editor, g_variant_get_byte (to));
}

static void
split (CstWindow *self, GVariant *parameter)
{
  g_autoptr (CstRecord) edited = cst_record_copy (cst_editor_get_record (self->editor));
  g_autoptr (GError) error = NULL;
  guint8 heir =
    cst_map_split_county (edited, cst_editor_get_county (self->editor), NULL, 0, &error);

  if (cst_editor_finish (self->editor, edited, _ ("Split County"), error))
    cst_editor_choose_county (self->editor, heir);
}

static void
take_split_brush (CstWindow *self, GVariant *parameter)
{
  cst_editor_set_paint (self->editor, (CstPaint){ &cst_split_brush });
  cst_editor_set_tool (self->editor, CST_TOOL_BRUSH);
  cst_window_toast (self, _ (cst_split_brush.hint));
}

static gboolean
toggle_start_of (CstMap *map, guint8 county, guint8 number, GError **error)
{
  return cst_map_set_start (map, county, cst_map_get_start (map, county) == number ? 0 : number,
                            error);
}

static void
toggle_start (CstWindow *self, GVariant *number)
{
  change_county (self, toggle_start_of, MIN (g_variant_get_byte (number), CST_MAX_STARTS),
                 _ ("Start"));
}

static gboolean
toggle_route_of (CstMap *map, guint8 county, guint8 number, GError **error)
{
  return cst_map_set_routes (map, county, cst_map_get_routes (map, county) ^ 1u << number, error);
}

static void
toggle_route (CstWindow *self, GVariant *number)
{
  change_county (self, toggle_route_of, CLAMP (g_variant_get_byte (number), 1, CST_MAX_ROUTES),
                 _ ("Merchant route"));
}

static void
even_starts (CstWindow *self, GVariant *parameter)
{
  const CstRecord *record = cst_editor_get_record (self->editor);
  g_autoptr (CstRecord) edited = cst_record_copy (record);
  g_autoptr (GError) error = NULL;

  if (cst_map_even_starts (edited, &error) && cst_record_equal (edited, record))
    cst_window_toast (self, _ ("The starts are fair already"));
  else
    cst_editor_finish (self->editor, edited, _ ("Even the Starts"), error);
}

const CstCommand cst_county_commands[] = {
  { "add-county", add, NULL, cst_window_shows_map },
  { "delete-county", delete_chosen, NULL, cst_window_shows_map },
  { "merge-county", merge, "y", cst_window_shows_map },
  { "renumber-county", renumber, "y", cst_window_shows_map },
  { "halve-county", split, NULL, cst_window_shows_map },
  { "split-county", take_split_brush, NULL, cst_window_shows_map },
  { "even-starts", even_starts, NULL, cst_window_shows_map },
  { "toggle-start", toggle_start, "y", cst_window_shows_map },
  { "toggle-route", toggle_route, "y", cst_window_shows_map },
  { NULL },
};
