/* Commands that show what is there and change nothing. */
#include "campaign/kinds.h"
#include "cli/command.h"
#include "exchange/dump.h"
#include "project/files.h"
#include "render/picture.h"
#include "render/poster.h"
#include "store/lookup.h"

static void
set_path (JsonObject *object, const char *key, const char *path)
{
  g_autofree char *text = g_filename_display_name (path);

  json_object_set_string_member (object, key, text);
}

static void
add_file (JsonArray *list, const CstGameFile *file)
{
  JsonObject *entry = cst_json_append_object (list);

  json_object_set_string_member (entry, "name", file->name);
  set_path (entry, "path", file->path);
  json_object_set_string_member (entry, "role", file->role);
  json_object_set_int_member (entry, "size", (gint64) file->size);
  json_object_set_string_member (entry, "problem", file->problem);
  json_object_set_string_member (entry, "location", file->is_extra ? "cd" : "folder");
}

static void
add_record (JsonArray *list, CstDocument *document)
{
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (document));
  g_autofree char *title = cst_document_dup_title (document);
  JsonObject *entry = cst_json_append_object (list);

  json_object_set_string_member (entry, "record", id);
  set_path (entry, "file", cst_document_get_file_name (document));
  json_object_set_string_member (entry, "title", title);
  json_object_set_boolean_member (entry, "used",
                                  !cst_record_is_unused (cst_document_get_record (document)));
  json_object_set_boolean_member (entry, "changed", cst_document_can_restore (document));
}

static void
print_info_json (CstProject *project, const GPtrArray *documents, const GPtrArray *files)
{
  g_autoptr (JsonObject) info = cst_json_new_header ("castellan-info", 1);
  g_autoptr (GPtrArray) missing = cst_project_list_missing (project);
  JsonArray *list;

  set_path (info, "folder", cst_project_get_folder (project));
  json_object_set_string_member (info, "edition",
                                 cst_edition_get_id (cst_project_get_edition (project)));
  list = cst_json_add_array (info, "files");
  for (guint i = 0; i < files->len; i++)
    add_file (list, g_ptr_array_index (files, i));

  list = cst_json_add_array (info, "missing");
  for (guint i = 0; i < missing->len; i++)
    json_array_add_string_element (list, g_ptr_array_index (missing, i));

  list = cst_json_add_array (info, "records");
  for (guint i = 0; i < documents->len; i++) {
    cst_project_visit (project, g_ptr_array_index (documents, i));
    add_record (list, g_ptr_array_index (documents, i));
  }
  cli_print_json (info);
}

static const char *
describe_state (CstDocument *document)
{
  const CstRecord *record = cst_document_get_record (document);

  if (cst_document_can_restore (document))
    return _ ("changed");
  if (!cst_record_is_unused (record))
    return "";
  return _ (cst_kinds[record->id.kind]->unused_label);
}

static void
print_files (CstProject *project, const GPtrArray *files)
{
  g_autoptr (GPtrArray) missing = cst_project_list_missing (project);
  g_autoptr (GString) table = g_string_new (NULL);

  cli_table_add (table, "\n%s", _ ("Files"));
  for (guint i = 0; i < files->len; i++) {
    const CstGameFile *file = g_ptr_array_index (files, i);

    cli_table_add (table, "  %s\t%s\t%s", file->path,
                   file->is_extra ? _ ("on the CD") : _ ("in the game’s folder"),
                   file->problem ? _ ("cannot be used") : "");
  }
  for (guint i = 0; i < missing->len; i++)
    cli_table_add (table, "  %s\t%s", (const char *) g_ptr_array_index (missing, i), _ ("missing"));
  cli_table_print (table);
}

static void
tell_of_network_games (const GPtrArray *files)
{
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *note =
      cst_network_save_describe (((const CstGameFile *) g_ptr_array_index (files, i))->name);

    if (note)
      cli_notice ("%s", note);
  }
}

static gboolean
run_info (CliCall *call, GError **error)
{
  g_autoptr (GPtrArray) documents = cli_list_documents (call);
  g_autoptr (GPtrArray) files = cst_project_list_files (call->project);
  g_autoptr (GString) table = g_string_new (NULL);

  tell_of_network_games (files);
  if (cli_has (call, "json")) {
    print_info_json (call->project, documents, files);
    return TRUE;
  }

  cli_table_add (table, "%s", _ ("Records"));
  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = g_ptr_array_index (documents, i);
    g_autofree char *id = cst_record_id_to_string (cst_document_get_id (document));
    g_autofree char *title = NULL;

    cst_project_visit (call->project, document);
    title = cst_document_dup_title (document);
    cli_table_add (table, "  %s\t%s\t%s\t%s", id, cst_document_get_file_name (document), title,
                   describe_state (document));
  }
  cli_table_print (table);

  print_files (call->project, files);
  return TRUE;
}

static gboolean
run_inspect (CliCall *call, GError **error)
{
  const CstLayout *layout = cst_layout_of (call->record->id.kind);
  g_autoptr (GString) table = g_string_new (NULL);
  g_autoptr (GArray) facts = NULL;
  CstPoint at = { 0 };

  if (!cli_parse_point (call->rest[0], layout->size, &at, error))
    return FALSE;

  facts = cst_domain_describe (call->domain, call->record, at);
  for (guint i = 0; i < facts->len; i++) {
    const CstFact *fact = &g_array_index (facts, CstFact, i);

    cli_table_add (table, "%s%c%s", fact->label, fact->monospace ? '\n' : '\t', fact->value);
  }
  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++) {
    gboolean is_lattice = !cst_layout_is_on_grid (layout, plane);
    guint8 byte = cst_record_get (call->record, plane, is_lattice ? cst_cell_to_lattice (at) : at);

    cli_table_add (table, "%s\t%u (0x%02X)", plane->name, byte, byte);
  }
  cli_table_print (table);
  return TRUE;
}

static gboolean
run_list (CliCall *call, GError **error)
{
  g_autoptr (GString) table = g_string_new (NULL);
  const CstDomain *domain;
  const CstLayout *layout;
  CstRecordId id;

  if (!cst_record_id_parse (&id, call->rest[0], error))
    return FALSE;

  domain = cst_domain_of (id.kind);
  layout = cst_layout_of (id.kind);
  cli_table_add (table, "%s", _ ("Brushes"));
  for (const CstBrush *brush = domain->brushes; brush && brush->name; brush++)
    cli_table_add (table, "  %s%s\t%s", brush->name, brush->values ? ":N" : "", _ (brush->hint));
  cli_table_add (table, "\n%s", _ ("Planes"));
  for (const CstPlane *plane = layout->planes; plane < layout->planes + layout->n_planes; plane++)
    cli_table_add (table, "  %s\t%d×%d", plane->name, plane->size.width, plane->size.height);
  cli_table_add (table, "\n%s", _ ("Overlays"));
  for (const CstOverlay *overlay = domain->overlays; overlay && overlay->id; overlay++)
    cli_table_add (table, "  %s\t%s", overlay->id, _ (overlay->label));
  cli_table_add (table, "\n%s", _ ("Rules"));
  for (const CstRule *rule = domain->rules; rule && rule->id; rule++)
    cli_table_add (table, "  %s\t%s", rule->id, cst_severity_name (rule->severity));
  cli_table_print (table);
  return TRUE;
}

static gboolean
run_dump (CliCall *call, GError **error)
{
  g_autoptr (JsonObject) dump =
    cst_map_dump (call->record, (cli_has (call, "cells") ? CST_DUMP_CELLS : 0) |
                                  (cli_has (call, "visible") ? CST_DUMP_VISIBLE : 0));

  cli_print_json (dump);
  return TRUE;
}

static gboolean
check_overlays (const CstDomain *domain, const char *const *ids, GError **error)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  int index;

  for (const CstOverlay *overlay = domain->overlays; overlay && overlay->id; overlay++)
    g_ptr_array_add (known, (char *) overlay->id);
  g_ptr_array_add (known, "none");

  for (const char *const *id = ids; *id; id++)
    if (!cli_parse_choice (*id, (const char *const *) known->pdata, &index, error))
      return FALSE;
  return TRUE;
}

/* Any of its options makes a poster, whose labels are in proportion. */
static gboolean
write_picture (const CliCall *call, CstScene *scene, double scale, const char *path, GError **error)
{
  const char *title = cli_get (call, "title");
  CstPoster poster = { .crop = cli_has (call, "crop"), .title = title };

  if (!poster.crop && !title && !cli_has (call, "width"))
    return cst_picture_write_png (scene, scale, path, error);
  if (cli_has (call, "scale"))
    return cst_fail (
      error, CST_ERROR_USAGE,
      _ ("With --width, --crop or --title, the size is given by --width and not --scale"));
  if (title && !g_utf8_validate (title, -1, NULL))
    return cst_fail (error, CST_ERROR_USAGE, _ ("The name is not valid UTF-8"));

  return cli_parse_int (cli_get (call, "width"), CST_POSTER_MIN_WIDTH, CST_POSTER_MAX_WIDTH,
                        &poster.width, error) &&
         cst_poster_write_png (&poster, scene, path, error);
}

static gboolean
run_render (CliCall *call, GError **error)
{
  const char *output = cli_require_output (call, ".png", error);
  const char *view = cli_get (call, "view");
  const char *overlays = cli_get (call, "overlays");
  g_auto (GStrv) ids = overlays ? g_strsplit (overlays, ",", -1) : NULL;
  g_autoptr (CstScene) scene = NULL;
  double scale = 1;
  CstLook look = {
    .grid = cli_has (call, "grid"),
    .overlays = (const char *const *) ids,
    .original = cst_document_get_original (call->document),
  };

  if (!output || !cli_parse_scale (cli_get (call, "scale"), &scale, error) ||
      (view && !cst_look_set_view (&look, call->record->id.kind, view, error)) ||
      (ids && !check_overlays (call->domain, look.overlays, error)) ||
      !cli_get_look (call, &look, error))
    return FALSE;

  scene = cst_scene_new (call->record, &look);
  return write_picture (call, scene, scale, output, error);
}

static const CliOption dump_options[] = {
  { "cells", NULL, N_ ("Include every cell") },
  { "visible", NULL, N_ ("Include the visible grid") },
  { 0 },
};

static const CliOption render_options[] = {
  CLI_OPTION_OUTPUT ("FILE.png"),
  { "scale", "S", N_ ("The size, where 1 is the game’s own") },
  { "width", "PIXELS", N_ ("Make a poster of this width, with labels in proportion") },
  { "crop", NULL, N_ ("Make a poster of just the land or the castle") },
  { "title", "TEXT", N_ ("Make a poster with this title and a margin") },
  { "view", "VIEW", N_ ("“game”, “square”, “visible” or the name of a plane") },
  CLI_OPTIONS_ART,
  { "overlays", "ID,...", N_ ("These overlays instead of the usual ones, or “none”") },
  { "grid", NULL, N_ ("Draw the grid") },
  { 0 },
};

const CliCommand cli_look_commands[] = {
  { "info", "PATH", N_ ("List the records, and where each file was found"), CLI_NEEDS_PROJECT,
    run_info, cli_json_options },
  { "render", "PATH RECORD", N_ ("Draw a record as a PNG picture"), CLI_NEEDS_RECORD, run_render,
    render_options },
  { "inspect", "PATH RECORD X,Y", N_ ("Show a cell’s meaning and bytes"), CLI_NEEDS_RECORD,
    run_inspect },
  { "dump", "PATH map:N", N_ ("Print a map as the community decoder’s JSON"), CLI_NEEDS_RECORD,
    run_dump, dump_options, .only = &cst_map_kind },
  { "list", "RECORD", N_ ("List a record’s brushes, planes, overlays and rules"), CLI_NEEDS_NOTHING,
    run_list },
  { 0 },
};
