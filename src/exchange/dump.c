#include "exchange/dump.h"

#include "campaign/model/tables.h"

/* In the order of the planes. */
static const char *const cell_keys[] = {
  "flags", "layer_a", "layer_b", "layer_c", "layer_index", "province_id",
};

static JsonArray *
new_numbers (const guint8 *bytes, guint count)
{
  JsonArray *numbers = json_array_sized_new (count);

  for (guint i = 0; i < count; i++)
    json_array_add_int_element (numbers, bytes[i]);
  return numbers;
}

static void
add_tables (JsonObject *dump, const CstMap *map)
{
  JsonObject *routes;
  JsonArray *starts;
  CstTables tables;

  cst_tables_load (&tables, map);
  json_object_set_int_member (dump, "max_province_id", tables.n_counties);

  routes = cst_json_add_object (dump, "layer_lists");
  for (guint n = 1; n <= CST_MAX_ROUTES; n++) {
    g_autofree char *key = g_strdup_printf ("%u", n);

    json_object_set_array_member (routes, key,
                                  new_numbers (tables.routes[n].stops, tables.routes[n].n_stops));
  }

  starts = cst_json_add_array (dump, "slot_pairs");
  for (guint n = 1; n <= CST_MAX_STARTS; n++) {
    if (tables.starts[n]) {
      JsonObject *pair = cst_json_append_object (starts);

      json_object_set_int_member (pair, "slot", n);
      json_object_set_int_member (pair, "province_id", tables.starts[n]);
    }
  }
}

static void
add_cells (JsonArray *cells, const CstRecord *record)
{
  const CstPlane *planes = cst_layout_of (record->id.kind)->planes;

  for (CstPoint at = { 0 }; at.y < CST_MAP_SIDE; at.y++) {
    for (at.x = 0; at.x < CST_MAP_SIDE; at.x++) {
      JsonObject *cell = cst_json_append_object (cells);

      json_object_set_int_member (cell, "x", at.x);
      json_object_set_int_member (cell, "y", at.y);
      for (guint i = 0; i < G_N_ELEMENTS (cell_keys); i++)
        json_object_set_int_member (cell, cell_keys[i], cst_record_get (record, &planes[i], at));
    }
  }
}

JsonObject *
cst_map_dump (const CstRecord *record, CstDumpFlags flags)
{
  JsonObject *dump = json_object_new ();

  json_object_set_int_member (dump, "record_index", record->id.index);
  json_object_set_int_member (dump, "record_size", CST_MAP_RECORD_SIZE);
  add_tables (dump, &record->map);

  if (flags & CST_DUMP_CELLS)
    add_cells (cst_json_add_array (dump, "cells"), record);
  if (flags & CST_DUMP_VISIBLE) {
    JsonArray *rows = cst_json_add_array (dump, "visible_grid");

    for (int row = 0; row < CST_LATTICE_ROWS; row++)
      json_array_add_array_element (
        rows, new_numbers (record->map.visible + row * CST_LATTICE_COLUMNS, CST_LATTICE_COLUMNS));
  }
  return dump;
}
