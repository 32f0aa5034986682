/* Commands that replace a record, or make a folder, from nothing. */
#include "campaign/generate/coast.h"
#include "campaign/generate/generator.h"
#include "campaign/generate/populate.h"
#include "campaign/kinds.h"
#include "campaign/model/balance.h"
#include "campaign/trace/patchwork.h"
#include "cli/command.h"
#include "edit/generator.h"
#include "exchange/bitmap-file.h"
#include "exchange/file.h"
#include "project/sample.h"
#include "siege/generate/templates.h"
#include "store/storage.h"

/* Makes the file that PATH names, when it is not there and is of a sort that users make. */
static gboolean
prepare_new (CliCall *call, GError **error)
{
  const char *path = call->rest[0];
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) blank = NULL;
  const CstStorage *storage;
  CstRecordId id;

  if (g_file_test (path, G_FILE_TEST_EXISTS) || cli_has (call, "template") ||
      !cst_record_id_parse (&id, call->rest[1], NULL))
    return TRUE;

  storage = cst_kinds[id.kind]->storage;
  blank = cst_role_matches (storage->role, name) ? cst_role_new_file (storage->role) : NULL;
  if (blank && storage->count && id.index >= storage->count (storage->role, blank))
    return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” needs a number from %u to %u"), call->rest[1],
                     0, storage->count (storage->role, blank) - 1);

  return !blank || cst_role_create_file (storage->role, path, error);
}

static gboolean
run_new (CliCall *call, GError **error)
{
  const char *template = cli_get (call, "template");
  guint level = 0;

  if (!call->domain->clear)
    return cli_fail_unable (call, error);
  if (template && !cst_record_id_is_design (call->record->id))
    return cst_fail (error, CST_ERROR_USAGE, _ ("Only castles have templates"));
  if (template && !cst_template_parse (&level, template, error))
    return FALSE;

  if (template)
    cst_template_build (call->record, level);
  else
    call->domain->clear (call->record);
  return TRUE;
}

/* clang-format off */
#define SETTLEMENT_OPTIONS \
  { "seed", "N", N_("The same seed and options always give the same result") }, \
  { "counties", "N", N_("From 2 to 16") }, \
  { "players", "N", N_("From 2 to 5") }, \
  { "forest", "AMOUNT", N_("From 0 to 100, where 50 is usual") }, \
  { "mountains", "AMOUNT", N_("From 0 to 100, where 50 is usual") }, \
  { "farmland", "AMOUNT", N_("From 0 to 100, where 50 is usual") }
/* clang-format on */

static const CliOption generate_options[] = {
  SETTLEMENT_OPTIONS,
  { "land", "LAND",
    N_ ("“island”, “continent”, “lakes” or “peninsulas”; for a field battle, “river”, “pass” or "
        "“plain”") },
  { "symmetry", "SYMMETRY", N_ ("“none”, “mirror” or “rotate”") },
  { 0 },
};

static const CliOption populate_options[] = {
  SETTLEMENT_OPTIONS,
  { "keep-counties", NULL, N_ ("Keep the borders, the names and all that stands on the land") },
  { "coast", "PICTURE", N_ ("Take the coast from a black-and-white picture") },
  { 0 },
};

static gboolean
read_map_options (const CliCall *call, CstMapOptions *options, GError **error)
{
  *options = CST_MAP_OPTIONS_DEFAULT;
  for (const CliOption *option = generate_options; option->name; option++) {
    const char *value = cli_get (call, option->name);

    if (value && !cst_map_options_set (options, option->name, value, error))
      return FALSE;
  }
  return cli_require (call, "seed", error) != NULL;
}

static gboolean
read_choice (const CliCall *call, const CstGenerator *generator, const char *option, CstWish *wish,
             GError **error)
{
  g_autofree char *id = cst_record_id_to_string (call->record->id);

  for (guint i = 0; i < CST_MAX_CHOICES; i++)
    if (g_strcmp0 (generator->choices[i].name, option) == 0)
      return cli_parse_choice (cli_get (call, option), generator->choices[i].words,
                               &wish->chosen[i], error);

  return cst_fail (error, CST_ERROR_USAGE, _ ("--%s applies to maps, but not to %s"), option, id);
}

static gboolean
run_generate (CliCall *call, GError **error)
{
  const CstGenerator *generator = cst_document_get_kind (call->document)->generator;
  CstMapOptions options;
  CstWish wish = { 0 };

  if (cst_document_get_kind (call->document)->is_map)
    return read_map_options (call, &options, error) &&
           cst_map_generate (call->record, &options, error);
  if (!generator)
    return cli_fail_unable (call, error);

  for (const CliOption *option = generate_options; option->name; option++)
    if (cli_has (call, option->name) && !g_str_equal (option->name, "seed") &&
        !read_choice (call, generator, option->name, &wish, error))
      return FALSE;

  return cli_require (call, "seed", error) &&
         cst_seed_parse (&wish.seed, cli_get (call, "seed"), error) &&
         generator->generate (call->record, &wish, error);
}

static gboolean
read_coast (CstRecord *record, const char *path, GError **error)
{
  g_autofree CstBitmap *bitmap = cst_bitmap_load (path, error);
  g_autofree CstPatchwork *patchwork = bitmap ? cst_patchwork_new (bitmap) : NULL;

  if (!patchwork)
    return FALSE;
  if (patchwork->n_dyes > 2)
    cli_notice (_ ("The picture has several colours, but --coast tells only light from dark. "
                   "“trace” makes a county of each."));

  return cst_map_trace_coast (record, bitmap->pixels, bitmap->width, bitmap->height,
                              cst_bitmap_stride (bitmap), error) ||
         cst_file_blame (path, error);
}

static gboolean
run_populate (CliCall *call, GError **error)
{
  const char *coast = cli_get (call, "coast");
  gboolean keeps_counties = cli_has (call, "keep-counties");
  CstMapOptions options;
  CstBalance balance;

  if (keeps_counties && (coast || cli_has (call, "counties")))
    return cst_fail (error, CST_ERROR_USAGE, _ ("--keep-counties cannot go with --%s"),
                     coast ? "coast" : "counties");
  if (!read_map_options (call, &options, error) ||
      (coast && !read_coast (call->record, coast, error)) ||
      !(keeps_counties ? cst_map_populate_counties : cst_map_populate) (call->record, &options,
                                                                        error))
    return FALSE;

  cst_balance_measure (&balance, &call->record->map);
  if (!balance.fair)
    cli_notice (_ ("No fair starts were found on this coast; “balance” shows the best that were"));
  return TRUE;
}

static gboolean
run_sample (CliCall *call, GError **error)
{
  return cst_sample_create (call->rest[0], error);
}

static const CliOption new_options[] = {
  { "template", "NAME", N_ ("For a castle: start from this template") },
  { 0 },
};

const CliCommand cli_create_commands[] = {
  { "new", "PATH RECORD", N_ ("Replace a record with open sea, bare grass or a template"),
    CLI_NEEDS_SAVING, run_new, new_options, .prepare = prepare_new },
  { "generate", "PATH RECORD",
    N_ ("Replace a map, a castle or a field battle with an invented one"), CLI_NEEDS_SAVING,
    run_generate, generate_options },
  { "populate", "PATH map:N", N_ ("Keep a map’s coast or its counties, and invent the rest"),
    CLI_NEEDS_SAVING, run_populate, populate_options, .only = &cst_map_kind },
  { "sample", "DIR", N_ ("Make a game folder of Castellan’s own maps and castles"),
    CLI_NEEDS_NOTHING, run_sample },
  { 0 },
};
