/* A conflict is merged by what changed, and never across games. */
#include "campaign/model/minimap.h"
#include "campaign/save/games.h"
#include "project/conflicts.h"
#include "project/document-private.h"
#include "project/kept.h"

#define FRAME offsetof (CstMap, frame)
#define COUNTY_PLANE offsetof (CstMap, county)
#define BATTLE_ORDER 266464 /* shuffled anew for each game */
#define YEAR 262676
#define BATTLE_UNDER_WAY 262652

/* Two programs that have the same save open, in its game. */
typedef struct {
  char *folder;
  CstProject *mine, *theirs;
} Pair;

static void
set_up (Pair *pair, gconstpointer data)
{
  pair->folder = fixture_make_game ();
  pair->mine = fixture_open (pair->folder, "one.sav");
  pair->theirs = fixture_open (pair->folder, "one.sav");
}

static void
tear_down (Pair *pair, gconstpointer data)
{
  g_assert_finalize_object (pair->mine);
  g_assert_finalize_object (pair->theirs);
  g_free (pair->folder);
}

static const CstMap *
get_map (CstProject *project, const char *record)
{
  return &cst_document_get_record (fixture_find (project, record))->map;
}

static void
test_merged (Pair *pair, gconstpointer data)
{
  g_autofree CstMap *drawn = NULL;

  fixture_set_byte (pair->mine, "map:0", COUNTY_PLANE + 2080, 15);
  fixture_set_name (pair->mine, "map:0", 1, "Mine");
  fixture_set_byte (pair->theirs, "map:0", COUNTY_PLANE + 2100, 16);
  fixture_set_name (pair->theirs, "map:0", FIXTURE_TITLE, "Theirs");
  fixture_save (pair->theirs);
  g_assert_true (cst_project_save (pair->mine, CST_SAVE_MERGE, NULL));

  cst_project_refresh (pair->theirs);
  drawn = g_memdup2 (get_map (pair->theirs, "map:0"), sizeof *drawn);
  cst_minimap_draw (drawn);
  g_assert_cmpuint (drawn->county[2080], ==, 15);
  g_assert_cmpuint (drawn->county[2100], ==, 16);
  g_assert_cmpstr (drawn->names[1].text, ==, "Mine");
  g_assert_cmpstr (drawn->title.text, ==, "Theirs");
  g_assert_cmpmem (get_map (pair->mine, "map:0"), sizeof *drawn, drawn, sizeof *drawn);
}

static void
test_minimap_by_hand (Pair *pair, gconstpointer data)
{
  fixture_set_byte (pair->mine, "map:0", offsetof (CstMap, keep_minimap), 1);
  fixture_set_byte (pair->mine, "map:0", offsetof (CstMap, minimap.picture[7]), 222);
  fixture_set_byte (pair->theirs, "map:0", COUNTY_PLANE + 2100, 16);
  fixture_save (pair->theirs);
  g_assert_true (cst_project_save (pair->mine, CST_SAVE_MERGE, NULL));
  g_assert_cmpuint (get_map (pair->mine, "map:0")->minimap.picture[7], ==, 222);
}

static void
test_collisions (Pair *pair, gconstpointer mode)
{
  gboolean is_mine = GPOINTER_TO_INT (mode) == CST_SAVE_OVERWRITE;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 2; i++) {
    fixture_set_byte (pair->mine, i ? "map:1" : "map:0", FRAME, 100);
    fixture_set_byte (pair->theirs, i ? "map:1" : "map:0", FRAME, 101);
  }
  fixture_set_byte (pair->mine, "map:1", FRAME + 9, 102);
  fixture_set_byte (pair->theirs, "map:1", FRAME + 19, 103);
  fixture_save (pair->theirs);

  g_assert_false (cst_project_save (pair->mine, CST_SAVE_MERGE, &error));
  fixture_assert_mentions (error->message, "map:0");
  fixture_assert_mentions (error->message, "map:1");
  g_assert_true (cst_project_save (pair->mine, GPOINTER_TO_INT (mode), NULL));

  g_assert_cmpuint (fixture_peek (pair->folder, "L2_maps.dat", FRAME), ==, is_mine ? 100 : 101);
  g_assert_cmpuint (get_map (pair->mine, "map:1")->frame[9], ==, 102);
  g_assert_cmpuint (get_map (pair->mine, "map:1")->frame[19], ==, 103);
  assert_versions (pair->mine, "map:1", FRAME, "unsaved=100 conflict=101 original=9");
}

/* One stroke must not land on a map that has taken the slot since. */
static void
test_another_map (Pair *pair, gconstpointer data)
{
  CstDocument *slot = fixture_find (pair->theirs, "map:0");
  g_autoptr (CstRecord) other = cst_document_edit (slot);

  fixture_set_name (pair->mine, "map:0", FIXTURE_TITLE, "Mine");
  memset (other->map.frame, 200, sizeof other->map.frame);
  cst_document_commit (slot, other, "Generate");
  fixture_save (pair->theirs);

  g_assert_false (cst_project_save (pair->mine, CST_SAVE_MERGE, NULL));
  g_assert_true (cst_project_save (pair->mine, CST_SAVE_OVERWRITE, NULL));
  g_assert_cmpuint (get_map (pair->mine, "map:0")->frame[0], !=, 200);
}

static void
test_played_on (Pair *pair, gconstpointer data)
{
  fixture_set_byte (pair->mine, "live", 3, 100);
  fixture_poke (pair->folder, "one.sav", 803, 101);
  fixture_poke (pair->folder, "one.sav", YEAR, 102);
  g_assert_true (cst_project_save (pair->mine, CST_SAVE_MERGE, NULL));

  g_assert_cmpuint (fixture_peek (pair->folder, "one.sav", 3), ==, 100);
  g_assert_cmpuint (fixture_peek (pair->folder, "one.sav", 803), ==, 101);
  g_assert_cmpuint (fixture_peek (pair->folder, "one.sav", YEAR), ==, 102);
}

/* The edited battlefield is the same in both games, so only the game's id tells them apart. */
static void
test_another_game (Pair *pair, gconstpointer data)
{
  CstDocument *battle = fixture_find (pair->mine, "battle");
  g_autofree char *copy = g_build_filename (pair->folder, "mine.sav", NULL);
  g_autoptr (GPtrArray) versions = NULL;
  g_autofree char *before = NULL;

  fixture_set_byte (pair->mine, "battle", 3, 100);
  fixture_poke (pair->folder, "one.sav", BATTLE_ORDER, 200);
  before = fixture_fingerprint (pair->folder);
  for (CstSaveMode mode = CST_SAVE_DEFAULT; mode <= CST_SAVE_YIELD; mode++)
    g_assert_false (cst_project_save (pair->mine, mode, NULL));
  g_assert_cmpint (cst_project_get_conflict (pair->mine, battle), ==, CST_CONFLICT_OTHER_GAME);

  g_assert_true (cst_project_save_game_as (pair->mine, battle, copy, NULL));
  g_assert_cmpuint (fixture_peek (pair->folder, "mine.sav", CST_SAVE_BATTLE_CELLS + 3), ==, 100);
  g_assert_cmpuint (fixture_peek (pair->folder, "mine.sav", BATTLE_ORDER), ==, 0);
  fixture_remove (pair->folder, "mine.sav");
  fixture_assert_fingerprint (pair->folder, before);

  versions = list_versions (pair->mine, battle);
  g_assert_false (cst_version_bring_back (versions->pdata[0], battle, NULL));
  g_assert_null (cst_document_get_undo_label (battle));
  g_assert_false (cst_project_is_modified (pair->mine));
}

static void
test_no_way_back_into_another_game (Pair *pair, gconstpointer data)
{
  CstDocument *battle = fixture_find (pair->mine, "battle");

  fixture_set_byte (pair->mine, "battle", 3, 100);
  fixture_save (pair->mine);
  fixture_poke (pair->folder, "one.sav", BATTLE_ORDER, 200);
  cst_project_refresh (pair->mine);
  g_assert_null (cst_document_get_undo_label (battle));
  g_assert_false (cst_document_can_restore (battle));
}

static void
test_battle_under_way (Pair *pair, gconstpointer data)
{
  for (guint i = 0; i < sizeof (gint32); i++)
    fixture_poke (pair->folder, "one.sav", BATTLE_UNDER_WAY + i, 0);
  cst_project_refresh (pair->mine);
  fixture_set_byte (pair->mine, "live", 3, 100);
  fixture_poke (pair->folder, "one.sav", BATTLE_UNDER_WAY, 2);
  g_assert_false (cst_project_save (pair->mine, CST_SAVE_OVERWRITE, NULL));
}

/* Puts a sound game into the file, and returns the number of its one army. */
static guint
start_game (Pair *pair)
{
  g_autoptr (CstRecord) live = make_game ();
  guint army = raise_near (live, 1, 1, 100);
  g_autoptr (GBytes) file = cst_live_to_file (live);

  test_write (pair->folder, "one.sav", g_bytes_get_data (file, NULL), CST_SAVE_SIZE);
  cst_project_refresh (pair->mine);
  cst_project_refresh (pair->theirs);
  return army;
}

/* Theirs reaches the disk, and mine stays unsaved. */
static CstConflict
meet (Pair *pair, const CstRecord *mine, const CstRecord *theirs)
{
  cst_document_commit (fixture_find (pair->mine, "live"), mine, "Edit");
  cst_document_commit (fixture_find (pair->theirs, "live"), theirs, "Play");
  fixture_save (pair->theirs);
  cst_project_refresh (pair->mine);
  return cst_project_get_conflict (pair->mine, fixture_find (pair->mine, "live"));
}

static void
test_sums_are_counted_again (Pair *pair, gconstpointer data)
{
  guint army = start_game (pair);
  g_autoptr (CstRecord) mine = cst_document_edit (fixture_find (pair->mine, "live"));
  g_autoptr (CstRecord) theirs = cst_record_copy (mine);
  g_autofree char *men = g_strdup_printf ("army.%u.men", army);
  const CstRecord *merged;

  g_assert_true (cst_live_set_troops (mine, army, CST_TROOP_KNIGHTS, 20, NULL));
  g_assert_true (cst_live_set_troops (theirs, army, CST_TROOP_ARCHERS, 70, NULL));
  meet (pair, mine, theirs);
  g_assert_true (cst_project_save (pair->mine, CST_SAVE_OVERWRITE, NULL));

  merged = cst_document_get_record (fixture_find (pair->mine, "live"));
  g_assert_cmpint (get (merged, men), ==, 90);
  assert_invariants (merged);
}

static void
test_army_lost_since (Pair *pair, gconstpointer data)
{
  guint army = start_game (pair);
  g_autoptr (CstRecord) mine = cst_document_edit (fixture_find (pair->mine, "live"));
  g_autoptr (CstRecord) theirs = cst_record_copy (mine);

  g_assert_true (cst_live_set_troops (mine, army, CST_TROOP_KNIGHTS, 20, NULL));
  g_assert_true (cst_live_remove_army (theirs, army, NULL));
  g_assert_cmpint (meet (pair, mine, theirs), ==, CST_CONFLICT_OTHER_GAME);
}

static void
test_two_armies_of_one_number (Pair *pair, gconstpointer data)
{
  g_autoptr (CstRecord) mine = NULL;
  g_autoptr (CstRecord) theirs = NULL;

  start_game (pair);
  mine = cst_document_edit (fixture_find (pair->mine, "live"));
  theirs = cst_record_copy (mine);
  raise_near (mine, 2, 2, 50);
  raise_near (theirs, 3, 3, 60);
  g_assert_cmpint (meet (pair, mine, theirs), ==, CST_CONFLICT_OTHER_GAME);
  g_assert_false (cst_project_save (pair->mine, CST_SAVE_OVERWRITE, NULL));
}

/* `live` and siege:2 both hold these bytes. Each round has its own order of edits and restores. */
static void
test_shared_bytes (Pair *pair, gconstpointer data)
{
  static const char *const records[] = { "live", "siege:2" };
  const gsize in_record[] = { offsetof (CstLive, counties[2][CST_DAMAGE_FIELDS_START]),
                              offsetof (CstSiege, county_fields) };
  const gsize in_file = CST_SAVE_COUNTY (2) + CST_DAMAGE_FIELDS_START;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *before = fixture_fingerprint (pair->folder);
  guint8 value = 100;

  for (guint round = 0; round < 6; round++) {
    for (guint step = 0; step < 4; step++, value++) {
      guint which = g_rand_boolean (random), byte = g_rand_boolean (random);
      CstDocument *document = fixture_find (pair->mine, records[which]);
      g_autoptr (CstRecord) record = cst_document_edit (document);

      record->bytes[in_record[which] + byte] = value;
      cst_document_replace (document, record, "Edit");
      /* The other, saved along with it, must not write its own idea of that byte. */
      if (step % 2)
        fixture_set_byte (pair->mine, "live", 3, value);
      fixture_save (pair->mine);
      g_assert_cmpuint (fixture_peek (pair->folder, "one.sav", in_file + byte), ==, value);
      g_assert_cmpuint (fixture_get_byte (pair->mine, records[!which], in_record[!which] + byte),
                        ==, value);
    }
    if (round % 3 < 2 && cst_document_can_restore (fixture_find (pair->mine, records[round % 3])))
      fixture_restore (pair->mine, records[round % 3]);
    if (cst_document_can_restore (fixture_find (pair->mine, records[0])) ||
        cst_document_can_restore (fixture_find (pair->mine, records[1])))
      fixture_restore (pair->mine, NULL);
    fixture_assert_fingerprint (pair->folder, before);
  }
}

static void
test_carried_from_a_lone_file (Pair *pair, gconstpointer data)
{
  g_autofree char *sandbox = test_make_folder ();
  g_autoptr (GBytes) maps = test_read (pair->folder, "L2_maps.dat");
  g_autoptr (CstProject) lone = NULL;

  test_write (sandbox, "L2_maps.dat", g_bytes_get_data (maps, NULL), g_bytes_get_size (maps));
  lone = fixture_open (sandbox, "L2_maps.dat");
  fixture_set_byte (lone, "map:0", COUNTY_PLANE + 2080, 2);
  fixture_set_byte (lone, "map:0", COUNTY_PLANE + 2081, 16);
  fixture_set_name (lone, "map:0", 3, "Typed");
  g_assert_true (cst_project_carry_work (pair->mine, lone, NULL));
  fixture_save (pair->mine);

  g_assert_cmpuint (get_map (pair->mine, "map:0")->county[2081], ==, 16);
  g_assert_cmpstr (get_map (pair->mine, "map:0")->title.text, ==, "Text 101.0");
  g_assert_cmpstr (get_map (pair->mine, "map:0")->names[2].text, ==, "Text 100.2");
  g_assert_cmpstr (get_map (pair->mine, "map:0")->names[3].text, ==, "Typed");
}

static void
add (const char *name, CstSaveMode mode, void (*test) (Pair *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/conflicts/", name, NULL);

  g_test_add (path, Pair, GINT_TO_POINTER (mode), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("merged", 0, test_merged);
  add ("minimap-by-hand", 0, test_minimap_by_hand);
  add ("mine", CST_SAVE_OVERWRITE, test_collisions);
  add ("theirs", CST_SAVE_YIELD, test_collisions);
  add ("another-map", 0, test_another_map);
  add ("played-on", 0, test_played_on);
  add ("another-game", 0, test_another_game);
  add ("no-way-back-into-another-game", 0, test_no_way_back_into_another_game);
  add ("battle-under-way", 0, test_battle_under_way);
  add ("sums-are-counted-again", 0, test_sums_are_counted_again);
  add ("army-lost-since", 0, test_army_lost_since);
  add ("two-armies-of-one-number", 0, test_two_armies_of_one_number);
  add ("shared-bytes", 0, test_shared_bytes);
  add ("carried-from-a-lone-file", 0, test_carried_from_a_lone_file);
  return g_test_run ();
}
