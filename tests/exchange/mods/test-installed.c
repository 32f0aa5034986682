/* Listing, updating and removing mods, and what a clash says. */
#include "exchange/mods/export/export.h"
#include "exchange/mods/install.h"
#include "project/fixture.h"

#define MARK 5 /* a byte of a castle's frames */
#define N_MODS 3

typedef struct {
  char *author_folder, *folder, *untouched;
  CstProject *author, *player;
  GString *heard;
} Games;

static void
set_up (Games *games, gconstpointer data)
{
  games->author_folder = fixture_make_game ();
  games->author = fixture_open (games->author_folder, NULL);
  games->folder = fixture_make_game ();
  games->untouched = fixture_fingerprint (games->folder);
  games->player = fixture_open (games->folder, NULL);
  games->heard = fixture_listen (games->player);
}

static void
tear_down (Games *games, gconstpointer data)
{
  g_assert_finalize_object (games->author);
  g_assert_finalize_object (games->player);
  g_free (games->author_folder);
  g_free (games->folder);
  g_free (games->untouched);
}

/* Each of @records gets @mark as a byte of its own, and a map gets it as a title too. */
static CstMod *
pack (Games *games, const char *name, const char *version, const char *records, guint8 mark)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_auto (GStrv) ids = g_strsplit (records, " ", -1);
  g_autofree char *title = g_strdup_printf ("%s %u", name, mark);

  for (char **id = ids; *id; id++) {
    fixture_set_byte (games->author, *id, MARK, mark);
    if (g_str_has_prefix (*id, "map"))
      fixture_set_name (games->author, *id, FIXTURE_TITLE, title);
    g_ptr_array_add (documents, fixture_find (games->author, *id));
  }
  return cst_mod_pack (&(CstManifest){ name, "Ann", version }, documents, NULL);
}

static void
install (Games *games, const CstMod *mod, int slot)
{
  g_autoptr (GError) error = NULL;

  cst_mod_install (mod, games->player, slot, TRUE, NULL, &error);
  g_assert_no_error (error);
}

static void
install_new (Games *games, CstMod *new_mod, int slot)
{
  install (games, new_mod, slot);
  cst_mod_unref (new_mod);
}

static void
remove_named (Games *games, const char *name)
{
  g_autoptr (GPtrArray) installed = cst_mods_list (games->player, NULL);
  g_autoptr (GError) error = NULL;
  const CstInstalledMod *mod = cst_mods_find_named (installed, name, &error);

  g_assert_no_error (error);
  cst_mod_remove_installed (mod->id, games->player, NULL, &error);
  g_assert_no_error (error);
}

static int
compare_parts (gconstpointer a, gconstpointer b)
{
  CstRecordId first = (*(CstInstalledPart *const *) a)->record->id;
  CstRecordId second = (*(CstInstalledPart *const *) b)->record->id;

  return first.kind != second.kind ? (int) (first.kind - second.kind)
                                   : (int) (first.index - second.index);
}

/* As in "A 1: map:24 castle:2<B castle:3*; ", where B covers one and the user edited another. */
static void
assert_list (Games *games, const char *expected)
{
  g_autoptr (GPtrArray) installed = cst_mods_list (games->player, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < installed->len; i++) {
    const CstInstalledMod *mod = installed->pdata[i];

    g_string_append_printf (text, "%s %s:", mod->name, mod->version);
    g_ptr_array_sort (mod->parts, compare_parts);
    for (guint n = 0; n < mod->parts->len; n++) {
      const CstInstalledPart *part = mod->parts->pdata[n];
      g_autofree char *id = cst_record_id_to_string (cst_document_get_id (part->document));

      g_string_append_printf (text, " %s%s", id, part->state == CST_PART_EDITED ? "*" : "");
      if (part->state == CST_PART_COVERED)
        g_string_append_printf (text, "<%s", part->covered_by);
    }
    g_string_append (text, "; ");
  }
  g_assert_cmpstr (text->str, ==, expected);
}

/* Three mods that all hold castle:2, and pairwise a map. Each is installed, updated and removed. */
typedef struct {
  CstMod *versions[N_MODS][2];
  guint steps_done[N_MODS];
  guint order[N_MODS], n_installed; /* of their installing */
} Trio;

static const char *const trio_names[N_MODS] = { "A", "B", "C" };
static const char *const trio_records[] = { "map:1", "map:2", "map:3", "castle:2" };
static const char *const trio_holdings[N_MODS] = { "map:1 map:2 castle:2", "map:2 map:3 castle:2",
                                                   "map:1 map:3 castle:2" };

static guint8
get_trio_mark (guint mod, guint version)
{
  return 10 * (mod + 1) + version;
}

/* The first mod that is in the game, holds @record and was installed at @position or later. */
static gboolean
find_holder (const Trio *trio, const char *record, guint position, guint *mod)
{
  for (; position < trio->n_installed; position++) {
    *mod = trio->order[position];
    if (trio->steps_done[*mod] < 3 && strstr (trio_holdings[*mod], record))
      return TRUE;
  }
  return FALSE;
}

static void
assert_trio (Games *games, const Trio *trio)
{
  g_autoptr (GString) expected = g_string_new (NULL);

  for (guint position = 0; position < trio->n_installed; position++) {
    guint mod = trio->order[position], version = trio->steps_done[mod], above;

    if (version == 3)
      continue;

    g_string_append_printf (expected, "%s %u:", trio_names[mod], version);
    for (guint i = 0; i < G_N_ELEMENTS (trio_records); i++) {
      if (!strstr (trio_holdings[mod], trio_records[i]))
        continue;

      g_string_append_printf (expected, " %s", trio_records[i]);
      if (find_holder (trio, trio_records[i], position + 1, &above))
        g_string_append_printf (expected, "<%s", trio_names[above]);
      else
        g_assert_cmpuint (fixture_get_byte (games->player, trio_records[i], MARK), ==,
                          get_trio_mark (mod, version));
    }
    g_string_append (expected, "; ");
  }
  assert_list (games, expected->str);
}

/* Each digit of @code in base 3 is the mod that takes its next step. */
static gboolean
is_trio_order (guint code)
{
  guint counts[N_MODS] = { 0 };

  for (guint i = 0; i < 3 * N_MODS; i++, code /= N_MODS)
    counts[code % N_MODS]++;
  return counts[0] == 3 && counts[1] == 3;
}

static void
run_trio (Games *games, Trio trio, guint code)
{
  for (guint i = 0; i < 3 * N_MODS; i++, code /= N_MODS) {
    guint mod = code % N_MODS, step = trio.steps_done[mod]++;

    if (step == 0)
      trio.order[trio.n_installed++] = mod;
    if (step < 2)
      install (games, trio.versions[mod][step], CST_MOD_OWN_SLOTS);
    else
      remove_named (games, trio_names[mod]);
    assert_trio (games, &trio);
  }
  fixture_assert_fingerprint (games->folder, games->untouched);
  g_assert_false (fixture_has (games->folder, ".castellan/mods"));
}

/* There are 1,680 orders. A quick run takes a few of them. */
static void
test_every_order (Games *games, gconstpointer data)
{
  guint stride = g_test_slow () ? 1 : 281, n_orders = 0;
  Trio trio = { 0 };

  for (guint mod = 0; mod < N_MODS; mod++)
    for (guint version = 1; version <= 2; version++)
      trio.versions[mod][version - 1] = pack (games, trio_names[mod], version == 1 ? "1" : "2",
                                              trio_holdings[mod], get_trio_mark (mod, version));

  for (guint code = 0; code < 19683; code++)
    if (is_trio_order (code) && n_orders++ % stride == stride / 2)
      run_trio (games, trio, code);
  g_assert_cmpuint (n_orders, ==, 1680);

  for (guint i = 0; i < 2 * N_MODS; i++)
    cst_mod_unref (trio.versions[i / 2][i % 2]);
}

static void
test_update_keeps_its_slots (Games *games, gconstpointer data)
{
  install_new (games, pack (games, "Isles", "1.9", "map:1 map:2 castle:1", 1), 30);
  install_new (games, pack (games, "isles", "1.10", "map:3 map:2 map:0", 2), CST_MOD_OWN_SLOTS);
  assert_list (games, "isles 1.10: map:24 map:30 map:31; ");
  g_assert_cmpstr (cst_document_get_record (fixture_find (games->player, "map:31"))->map.title.text,
                   ==, "isles 2");
  g_assert_false (cst_document_can_restore (fixture_find (games->player, "castle:1")));
  g_assert_null (strstr (games->heard->str, "older"));

  install_new (games, pack (games, "Isles", "1.9", "map:2", 1), CST_MOD_FREE_SLOTS);
  assert_list (games, "Isles 1.9: map:31; ");
  fixture_assert_mentions (games->heard->str, "went back from version 1.10");

  remove_named (games, "ISLES");
  fixture_assert_fingerprint (games->folder, games->untouched);
}

static void
test_installing_again_takes_no_second_slot (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "A", "1", "map:1 castle:2", 1);

  install (games, mod, CST_MOD_FREE_SLOTS);
  install_new (games, pack (games, "B", "1", "castle:2", 2), CST_MOD_FREE_SLOTS);
  install (games, mod, CST_MOD_FREE_SLOTS);
  assert_list (games, "A 1: map:24 castle:2; B 1: castle:2<A; ");

  remove_named (games, "A");
  g_assert_cmpuint (fixture_get_byte (games->player, "castle:2", MARK), ==, 2);
  remove_named (games, "B");
  fixture_assert_fingerprint (games->folder, games->untouched);
}

static void
test_only_some (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) first = pack (games, "A", "1", "castle:1 castle:2 castle:3", 1);
  g_autoptr (CstMod) second = pack (games, "A", "2", "castle:1 castle:2", 2);

  install_new (games, cst_mod_narrow (first, (gboolean[]){ FALSE, TRUE, TRUE }), CST_MOD_OWN_SLOTS);
  assert_list (games, "A 1: castle:2 castle:3; ");
  g_assert_true (cst_mod_is_installed (first, games->player));

  install_new (games, cst_mod_narrow (second, (gboolean[]){ TRUE, FALSE }), CST_MOD_OWN_SLOTS);
  assert_list (games, "A 2: castle:1 castle:2; ");
  g_assert_cmpuint (fixture_get_byte (games->player, "castle:2", MARK), ==, 1);

  g_assert_true (cst_mod_remove (second, games->player, NULL));
  fixture_assert_fingerprint (games->folder, games->untouched);
}

static void
test_clashes (Games *games, gconstpointer data)
{
  static const char *const effects[] = {
    "replaces “Wooden Palisade”",
    "replaces “Motte and Bailey”, from the mod “A”",
    "replaces “Norman Keep”, which is your own work",
    "replaces “Stone Castle”, which is your own work",
    "replaces nothing",
  };
  g_autoptr (CstMod) mod = pack (games, "B", "1", "castle:0 castle:1 castle:2 castle:3 map:1", 2);
  g_autoptr (GPtrArray) steps = NULL;

  install_new (games, pack (games, "A", "1", "castle:1 castle:2", 1), CST_MOD_OWN_SLOTS);
  fixture_set_byte (games->player, "castle:2", MARK, 99);
  fixture_set_byte (games->player, "castle:3", MARK, 99);
  fixture_save (games->player);
  assert_list (games, "A 1: castle:1 castle:2*; ");

  steps = cst_mod_plan (mod, games->player, CST_MOD_FREE_SLOTS, TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (effects); i++) {
    g_autofree char *effect = cst_mod_step_describe (steps->pdata[i]);

    g_assert_cmpstr (effect, ==, effects[i]);
  }
}

static void
test_update_over_an_edit (Games *games, gconstpointer data)
{
  install_new (games, pack (games, "A", "1", "castle:2", 1), CST_MOD_OWN_SLOTS);
  fixture_set_byte (games->player, "castle:2", MARK, 99);
  fixture_save (games->player);
  install_new (games, pack (games, "A", "2", "castle:2", 2), CST_MOD_OWN_SLOTS);
  assert_list (games, "A 2: castle:2; ");

  remove_named (games, "A");
  g_assert_cmpuint (fixture_get_byte (games->player, "castle:2", MARK), ==, 99);
}

static void
test_namesakes (Games *games, gconstpointer data)
{
  g_autoptr (GPtrArray) installed = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *id = NULL;

  install_new (games, pack (games, "A", "", "castle:1", 1), CST_MOD_OWN_SLOTS);
  install_new (games, pack (games, "A", "", "castle:2", 1), CST_MOD_OWN_SLOTS);
  installed = cst_mods_list (games->player, NULL);
  id = g_strndup (((CstInstalledMod *) installed->pdata[0])->id, CST_SHORT_ID_LENGTH);
  g_assert_null (cst_mods_find_named (installed, "A", &error));
  fixture_assert_mentions (error->message, id);

  remove_named (games, id);
  assert_list (games, "A : castle:2; ");
}

static void
test_cancelled (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "A", "1", "map:1", 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  cst_mod_install (mod, games->player, 24, TRUE, cancellable, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  fixture_assert_fingerprint (games->folder, games->untouched);
  assert_list (games, "");
}

/* The author's other saved work, in the very same files, stays at home. */
static void
test_export_is_of_the_original (Games *games, gconstpointer data)
{
  g_autoptr (CstMod) mod = pack (games, "A", "1", "map:1 castle:2", 1);
  g_autoptr (CstMod) unticked = pack (games, "B", "1", "map:2 map:25 castle:3", 2);
  g_autofree char *target = test_make_folder ();
  g_auto (GStrv) names = NULL;

  fixture_save (games->author);
  names = cst_mod_export_files (mod, games->author, 24, TRUE, target, NULL);
  g_assert_cmpuint (g_strv_length (names), ==, 4);

  install (games, mod, 24);
  for (char **name = names; *name; name++) {
    g_autoptr (GBytes) exported = test_read (target, *name);
    g_autoptr (GBytes) installed = test_read (games->folder, *name);

    g_assert_true (g_bytes_equal (exported, installed));
  }
}

static void
add (const char *name, void (*test) (Games *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/installed/", name, NULL);

  g_test_add (path, Games, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("every-order", test_every_order);
  add ("update-keeps-its-slots", test_update_keeps_its_slots);
  add ("installing-again-takes-no-second-slot", test_installing_again_takes_no_second_slot);
  add ("only-some", test_only_some);
  add ("clashes", test_clashes);
  add ("update-over-an-edit", test_update_over_an_edit);
  add ("namesakes", test_namesakes);
  add ("cancelled", test_cancelled);
  add ("export-is-of-the-original", test_export_is_of_the_original);
  return g_test_run ();
}
