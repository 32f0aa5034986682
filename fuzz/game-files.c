/* Targets for the game's own files. */
#include "fuzz.h"

#include "format/eng.h"
#include "format/sprite.h"
#include "render/art.h"
#include "store/lookup.h"
#include "store/place.h"

#define MAX_FRAMES_DECODED 256

/* Reads one record of the file, uses it, and shows that writing it back changes no byte. */
static void
use_record (CstRole role, GBytes *input, gboolean (*is_wanted) (CstRecordId id, guint dice))
{
  g_autoptr (CstStage) stage = cst_stage_new (fuzz_get_folder (), NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) ids = NULL;
  CstPlace place = { g_intern_static_string ("input"), role };
  CstStaged *file = cst_stage_find (stage, place.file);
  guint dice = g_bytes_hash (input);

  cst_staged_take (file, g_bytes_ref (input));
  cst_role_identify (file);
  if (!cst_role_check (role, file, NULL))
    return;

  ids = cst_role_list_records (role, file);
  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (CstRecord) record = NULL;

    place.id = g_array_index (ids, CstRecordId, i);
    if (!is_wanted (place.id, dice))
      continue;

    record = cst_place_read (place, stage, NULL);
    if (place.id.kind == CST_KIND_LIVE)
      cst_record_assign (&record->companion, fuzz_get_sound (CST_KIND_MAP));
    if (place.id.kind == CST_KIND_SIEGE && dice % 3 > 0)
      cst_record_assign (&record->companion, fuzz_get_sound (CST_KIND_CASTLE));
    fuzz_use (record);
    g_assert_true (cst_place_write (place, stage, record, notes, NULL));
  }
  g_assert_true (g_bytes_equal (file->bytes, input));
}

static gboolean
is_first (CstRecordId id, guint dice)
{
  return id.index == 0;
}

static gboolean
is_chosen_castle (CstRecordId id, guint dice)
{
  return id.index == dice % CST_N_CASTLES;
}

static gboolean
is_chosen_part_of_save (CstRecordId id, guint dice)
{
  return id.kind != CST_KIND_SIEGE || id.index == 1 + dice % CST_N_SIEGES;
}

void
fuzz_map (GBytes *input)
{
  use_record (CST_ROLE_MAPS, input, is_first);
}

void
fuzz_castle (GBytes *input)
{
  use_record (CST_ROLE_CASTLES, input, is_chosen_castle);
}

void
fuzz_skr (GBytes *input)
{
  use_record (CST_ROLE_FIELDS, input, is_first);
}

/* The input is the start of a file of built-in fields, so that most of it is the first field. */
void
fuzz_fields (GBytes *input)
{
  gsize size, table = cst_pl8_table_size (CST_N_SKIRMISH_FIELDS);
  guint8 *file = g_bytes_unref_to_data (cst_design_file_new (CST_N_SKIRMISH_FIELDS / 2), &size);
  g_autoptr (GBytes) whole = g_bytes_new_take (file, size);

  if (g_bytes_get_size (input) > 0)
    memcpy (file, g_bytes_get_data (input, NULL),
            MIN (g_bytes_get_size (input), table + CST_CASTLE_CELLS));
  use_record (CST_ROLE_SKIRMISH_FIELDS, whole, is_first);
}

void
fuzz_save (GBytes *input)
{
  use_record (CST_ROLE_SAVE, input, is_chosen_part_of_save);
}

static void
put_file (const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = g_build_filename (fuzz_get_folder (), name, NULL);

  g_assert_true (cst_disk_remove (path, NULL));
  g_assert_true (g_file_set_contents_full (path, data, (gssize) size, 0, 0600, NULL));
}

static CstProject *
get_project_with_palettes (void)
{
  static const guint8 zeros[CST_MAP_RECORD_SIZE];
  static CstProject *project;

  if (!project) {
    put_file (CST_MAPS_FILE, zeros, sizeof zeros);
    put_file ("Base01.256", zeros, 3 * CST_PALETTE_COLOURS);
    put_file ("T32_stn1.256", zeros, 3 * CST_PALETTE_COLOURS);
    project = cst_project_open (fuzz_get_folder (), NULL, NULL);
  }
  return project;
}

/* The input stands in for the sheet of a map's roads or of a wooden castle, by its first frame. */
static void
draw_with_sheet (GBytes *input, gboolean is_diamond)
{
  CstProject *project = get_project_with_palettes ();
  g_autoptr (CstArt) art = NULL;

  put_file (is_diamond ? "Roads1a.pl8" : "T32_wod1.pl8", g_bytes_get_data (input, NULL),
            g_bytes_get_size (input));
  art = cst_art_new (project);
  fuzz_draw (fuzz_get_sound (is_diamond ? CST_KIND_MAP : CST_KIND_CASTLE), &(CstLook){ .art = art },
             g_bytes_hash (input));
}

void
fuzz_pl8 (GBytes *input)
{
  g_autofree CstSprite *first = cst_sprite_decode (input, 0, NULL);
  guint32 colours[CST_PALETTE_COLOURS];

  cst_palette_decode (input, colours, NULL);
  for (guint i = 1; i < MIN (cst_pl8_count_frames (input), MAX_FRAMES_DECODED); i++)
    g_free (cst_sprite_decode (input, i, NULL));
  if (first && first->width > 0)
    draw_with_sheet (input, first->is_diamond);
}

static void
assert_same_names (const CstMap *a, const CstMap *b)
{
  g_assert_cmpmem (&a->title, sizeof a->title, &b->title, sizeof b->title);
  g_assert_cmpmem (a->names, sizeof a->names, b->names, sizeof b->names);
}

/* Names that are written must read back, and putting the old ones back must undo that. */
void
fuzz_eng (GBytes *input)
{
  const CstRecord *sound = fuzz_get_sound (CST_KIND_MAP);
  g_autoptr (CstRecord) old = cst_record_copy (sound);
  g_autoptr (CstRecord) now = cst_record_copy (sound);
  g_autoptr (GBytes) named = NULL;
  g_autoptr (GBytes) renamed = NULL;
  guint dice = g_bytes_hash (input), slot = dice % CST_LISTED_SLOTS;

  if (!cst_eng_validate (input, NULL))
    return;

  cst_eng_get_names (input, slot, &old->map);
  fuzz_draw (old, &(CstLook){ .overlays = (const char *[]){ "labels", NULL } }, dice);
  named = cst_eng_set_names (input, slot, &sound->map, NULL);
  if (!named)
    return;

  g_assert_true (cst_eng_validate (named, NULL));
  cst_eng_get_names (named, slot, &now->map);
  assert_same_names (&now->map, &sound->map);

  renamed = cst_eng_set_names (named, slot, &old->map, NULL);
  if (renamed) {
    g_autoptr (GBytes) trimmed = cst_eng_trim (renamed, input);

    g_assert_true (g_bytes_equal (trimmed, input));
  }
}
