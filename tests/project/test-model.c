/* Random sessions against a model of what was promised: after every step each version that the user
 * saved can still be had, within the stated bound, and at the end a restore gives the original. */
#include <glib/gstdio.h>

#include "exchange/mods/install.h"
#include "exchange/restore.h"
#include "format/error.h"
#include "project/conflicts.h"
#include "project/kept.h"
#include "project/project-private.h"
#include "store/lookup.h"
#include "store/stored.h"
#include "store/system.h"

#define N_MODS 2

static const struct {
  const char *file, *record;
  gsize in_file, first_byte; /* of a stretch of its planes, there and in the record */
} subjects[] = {
  { "L2_maps.dat", "map:1", CST_MAP_RECORD_SIZE + 0x2000, 0x2000 },
  { "L2_maps.dat", "map:24", 24 * CST_MAP_RECORD_SIZE + 0x5000, 0x5000 },
  { "PL8/Stnfield.pl8", "castle:2", 168 + 4 * CST_CASTLE_CELLS, 0 },
  { "Castles.dat", "siege:1", 0, 0 },
  { "one.sav", "live", 0, 0 },
  { "one.sav", "siege:1", CST_SAVE_SIEGE_BLOCKS, 0 },
};

static const char *const files[] = { "L2_maps.dat", "L2.eng",  "PL8/Stnfield.pl8",
                                     "Castles.dat", "one.sav", "Map01.pl8" };

#define N_SUBJECTS G_N_ELEMENTS (subjects)

typedef struct {
  GHashTable *owed; /* from each version's checksum to how many files had been kept before it */
  GHashTable *kept; /* the names of all the files that were ever kept */
  char *state;      /* what was on disk when the versions were last listed */
} Debts;

typedef struct {
  GRand *random;
  char *folder, *elsewhere;
  char *original; /* a twin folder, which is what a restore should give */
  CstProject *project;
  CstMod *mods[N_MODS];
  Debts debts[N_SUBJECTS];
} Session;

static guint
pick (Session *session, guint count)
{
  return (guint) g_rand_int_range (session->random, 0, (gint32) count);
}

static CstDocument *
find (Session *session, guint subject)
{
  g_autofree char *key =
    g_strdup_printf ("%s.%s", subjects[subject].file, subjects[subject].record);
  CstDocument *document = cst_project_lookup_key (
    session->project, g_strdelimit (g_strdelimit (key, "/", '+'), ":", '-'));

  g_assert_nonnull (document);
  return document;
}

/* The records of a save share bytes, so there the planes stand for the version. */
static char *
identify (const CstRecord *record)
{
  if (!record->save)
    return cst_record_dup_checksum (record);

  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, record->bytes,
                                      cst_layout_of (record->id.kind)->planes_size);
}

static void
owe (Session *session, guint subject, const CstRecord *record)
{
  Debts *debts = &session->debts[subject];

  g_hash_table_insert (debts->owed, identify (record),
                       GUINT_TO_POINTER (g_hash_table_size (debts->kept)));
  g_clear_pointer (&debts->state, g_free);
}

static void
edit (Session *session)
{
  guint subject = pick (session, N_SUBJECTS);
  CstDocument *document = find (session, subject);
  g_autoptr (CstRecord) record = cst_document_edit (document);
  g_autofree char *name = g_strnfill (1 + pick (session, 30), 'a');

  if (record->id.kind == CST_KIND_MAP && pick (session, 2))
    g_assert_true (cst_name_set (&record->map.names[pick (session, 3)], name, NULL));
  else
    record->bytes[subjects[subject].first_byte + pick (session, 4)] = 1 + pick (session, 16);
  cst_document_commit (document, record, "Edit");
}

/* What equals the original is the game's or another program's, and not the user's. */
static void
owe_if_own (Session *session, guint subject, const CstRecord *record)
{
  if (!cst_record_equal (record, cst_document_get_original (find (session, subject))))
    owe (session, subject, record);
}

static void
save (Session *session)
{
  g_autoptr (GError) error = NULL;
  CstRecord *unsaved[N_SUBJECTS] = { NULL };

  for (guint i = 0; i < N_SUBJECTS; i++)
    if (cst_document_is_modified (find (session, i)))
      unsaved[i] = cst_document_edit (find (session, i));

  if (!cst_project_save (session->project, CST_SAVE_MERGE, &error)) {
    g_assert_error (error, CST_ERROR, CST_ERROR_CONFLICT);
    g_assert_true (cst_project_save (
      session->project, pick (session, 2) ? CST_SAVE_OVERWRITE : CST_SAVE_YIELD, NULL));
  }
  for (guint i = 0; i < N_SUBJECTS; i++) {
    if (!unsaved[i])
      continue;

    owe_if_own (session, i, unsaved[i]);
    owe_if_own (session, i, cst_document_get_record (find (session, i)));
    cst_record_unref (unsaved[i]);
  }
}

static void
edit_and_save (Session *session)
{
  edit (session);
  save (session);
}

static void
restore_some (Session *session, CstDocument *only)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  cst_project_refresh (session->project);
  for (guint i = 0; i < N_SUBJECTS; i++)
    if ((!only || only == find (session, i)) && cst_document_can_restore (find (session, i)))
      owe_if_own (session, i, cst_document_get_record (find (session, i)));

  cst_project_restore (session->project, only, &kept, &error);
  g_assert_no_error (error);
}

static void
restore (Session *session)
{
  restore_some (session, pick (session, 3) ? find (session, pick (session, N_SUBJECTS)) : NULL);
}

static void
use_mod (Session *session)
{
  const CstMod *mod = session->mods[pick (session, N_MODS)];
  g_autoptr (GError) error = NULL;

  if (cst_mod_is_installed (mod, session->project))
    cst_mod_remove (mod, session->project, &error);
  else
    cst_mod_install (mod, session->project, CST_MOD_OWN_SLOTS, TRUE, NULL, &error);

  /* Only for unsaved work. */
  if (error) {
    g_assert_error (error, CST_ERROR, CST_ERROR_REFUSED);
    g_assert_true (cst_project_is_modified (session->project));
  }
}

static void
bring_back (Session *session)
{
  CstDocument *document = find (session, pick (session, N_SUBJECTS));
  g_autoptr (GPtrArray) versions = list_versions (session->project, document);

  if (versions->len > 0)
    g_assert_true (
      cst_version_bring_back (versions->pdata[pick (session, versions->len)], document, NULL));
}

static void
write_in_place (const char *folder, const char *name, gsize offset, GBytes *bytes)
{
  g_autofree char *spelt = cst_lookup_spell (folder, name);
  g_autofree char *path = g_build_filename (folder, spelt, NULL);
  g_autoptr (GFileIOStream) file = cst_disk_open (path, NULL);

  g_assert_true (cst_disk_write_at (file, offset, bytes, NULL));
}

/* What another program leaves in a record becomes its original. Its byte is one that no edit
 * writes, and differs each time. */
static void
rewrite_from_outside (Session *session)
{
  static guint8 count;
  guint subject = pick (session, N_SUBJECTS);
  CstPlace place = cst_document_get_place (find (session, subject));
  g_autoptr (GBytes) byte = g_bytes_new (&(guint8){ 100 + count++ % 150 }, 1);
  g_autoptr (CstStage) stage = cst_stage_new (session->folder, NULL);
  g_autoptr (CstStage) twin = cst_stage_new (session->original, NULL);
  CstStaged *original = cst_stage_find (twin, subjects[subject].file);
  g_autoptr (CstRecord) record = NULL;

  /* An empty slot that came into use would need a minimap file that outlasts the restore. */
  if (place.id.index == CST_FIRST_FREE_SLOT)
    return;

  write_in_place (session->folder, subjects[subject].file,
                  subjects[subject].in_file + pick (session, 8), byte);
  record = cst_place_read (place, stage, NULL);
  cst_place_scatter (place, original, record);
  write_in_place (session->original, subjects[subject].file, 0, original->bytes);
  if (pick (session, 2))
    cst_project_refresh (session->project);
}

static void
change_case (Session *session)
{
  g_autofree char *spelt =
    cst_lookup_spell (session->folder, files[pick (session, G_N_ELEMENTS (files))]);
  g_autofree char *renamed = g_strdup (spelt);
  gboolean is_upper = (gboolean) pick (session, 2);

  for (char *letter = strchr (renamed, '/') ? strchr (renamed, '/') : renamed; *letter; letter++)
    *letter = is_upper ? g_ascii_toupper (*letter) : g_ascii_tolower (*letter);
  fixture_rename (session->folder, spelt, renamed);
}

/* The file then also lives elsewhere, under its number. */
static void
make_link (Session *session)
{
  guint number = pick (session, G_N_ELEMENTS (files));
  g_autofree char *spelt = cst_lookup_spell (session->folder, files[number]);
  g_autofree char *path = g_build_filename (session->folder, spelt, NULL);
  g_autofree char *target = g_strdup_printf ("%s/%u", session->elsewhere, number);

  if (g_file_test (target, G_FILE_TEST_EXISTS))
    return;

  if (pick (session, 2) || CST_ON_WINDOWS) {
    test_make_hard_link (path, target);
  } else {
    g_assert_no_errno (g_rename (path, target));
    test_make_symbolic_link (target, path);
  }
}

static void
reopen (Session *session)
{
  g_clear_object (&session->project);
  session->project = fixture_open (session->folder, NULL);
}

static const struct {
  const char *name;
  void (*take) (Session *session);
} steps[] = {
  { "edit", edit },
  { "edit", edit },
  { "edit and save", edit_and_save },
  { "edit and save", edit_and_save },
  { "edit and save", edit_and_save },
  { "restore", restore },
  { "mod", use_mod },
  { "mod", use_mod },
  { "bring back", bring_back },
  { "rewrite", rewrite_from_outside },
  { "rewrite", rewrite_from_outside },
  { "change case", change_case },
  { "link", make_link },
  { "reopen", reopen },
};

/* A new string that changes whenever the subject's versions may have. */
static char *
take_stock (Debts *debts, const GPtrArray *kept, CstPlace place, CstStage *stage,
            const CstRecord *on_disk)
{
  g_autofree char *key = cst_place_dup_key (place, stage);
  g_autofree char *sum = cst_record_dup_checksum (on_disk);
  GBytes *entry = cst_stage_find_own (stage, "records", key)->bytes;
  GString *state = g_string_new (NULL);

  g_string_printf (state, "%s %u", sum, entry ? g_bytes_hash (entry) : 0);
  for (guint i = 0; i < kept->len; i++) {
    const CstKeptFile *file = kept->pdata[i];

    if (g_ascii_strcasecmp (file->key, key) == 0) {
      g_hash_table_add (debts->kept, g_strdup (file->path));
      g_string_append (state, file->path);
    }
  }
  return g_string_free (state, FALSE);
}

static void
check_subject (Session *session, guint subject, const GPtrArray *kept, CstStage *stage)
{
  Debts *debts = &session->debts[subject];
  CstPlace place = cst_document_get_place (find (session, subject));
  g_autoptr (CstRecord) on_disk = cst_place_read (place, stage, NULL);
  g_autoptr (GHashTable) had = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *earlier = debts->state;
  g_autoptr (GPtrArray) versions = NULL;
  gpointer sum, n_kept_then;
  GHashTableIter owed;

  debts->state = take_stock (debts, kept, place, stage, on_disk);
  if (g_strcmp0 (earlier, debts->state) == 0)
    return;

  versions = list_versions (session->project, find (session, subject));
  g_hash_table_add (had, identify (on_disk));
  for (guint i = 0; i < versions->len; i++)
    g_hash_table_add (had, identify (((const CstVersion *) versions->pdata[i])->record));

  g_hash_table_iter_init (&owed, debts->owed);
  while (g_hash_table_iter_next (&owed, &sum, &n_kept_then))
    if (!g_hash_table_contains (had, sum) &&
        g_hash_table_size (debts->kept) - GPOINTER_TO_UINT (n_kept_then) <= CST_MAX_VERSIONS)
      g_error ("A version of %s in %s is lost", subjects[subject].record, subjects[subject].file);
}

static void
check (Session *session)
{
  g_autoptr (GPtrArray) kept = cst_kept_files_list (session->folder);
  g_autoptr (CstStage) stage = cst_stage_new (session->folder, NULL);

  for (guint i = 0; i < N_SUBJECTS; i++)
    check_subject (session, i, kept, stage);
}

static void
assert_original (Session *session)
{
  g_assert_false (fixture_has (session->folder, "MAP07.PL8"));
  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *spelt = cst_lookup_spell (session->folder, files[i]);
    g_autofree char *number = g_strdup_printf ("%u", i);
    g_autoptr (GBytes) expected = test_read (session->original, files[i]);
    g_autoptr (GBytes) found = test_read (session->folder, spelt);
    g_autoptr (GBytes) linked =
      fixture_has (session->elsewhere, number) ? test_read (session->elsewhere, number) : NULL;

    if (!g_bytes_equal (found, expected) || (linked && !g_bytes_equal (linked, expected)))
      g_error ("%s is not the original", files[i]);
  }
}

/* Both replace map:1, and the first a castle too. */
static CstMod *
make_mod (guint number)
{
  g_autofree char *folder = fixture_make_game ();
  g_autoptr (CstProject) project = fixture_open (folder, NULL);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autofree char *name = g_strdup_printf ("Mod %u", number);

  fixture_set_name (project, "map:1", FIXTURE_TITLE, name);
  fixture_set_byte (project, "map:1", offsetof (CstMap, part), 50 + number);
  fixture_set_byte (project, "castle:2", 50, 50);
  g_ptr_array_add (documents, fixture_find (project, "map:1"));
  if (number == 0)
    g_ptr_array_add (documents, fixture_find (project, "castle:2"));
  return cst_mod_pack (&(CstManifest){ name, "", "1", "" }, documents, NULL);
}

static void
set_up (Session *session, gconstpointer seed)
{
  session->random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  session->folder = fixture_make_game ();
  session->original = fixture_make_game ();
  session->elsewhere = test_make_folder ();
  session->project = fixture_open (session->folder, NULL);
  for (guint i = 0; i < N_MODS; i++)
    session->mods[i] = make_mod (i);
  for (guint i = 0; i < N_SUBJECTS; i++)
    session->debts[i] = (Debts){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                                 g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

static void
tear_down (Session *session, gconstpointer seed)
{
  for (guint i = 0; i < N_SUBJECTS; i++) {
    g_hash_table_unref (session->debts[i].owed);
    g_hash_table_unref (session->debts[i].kept);
    g_free (session->debts[i].state);
  }
  for (guint i = 0; i < N_MODS; i++)
    cst_mod_unref (session->mods[i]);
  g_assert_finalize_object (session->project);
  g_rand_free (session->random);
  g_free (session->folder);
  g_free (session->original);
  g_free (session->elsewhere);
}

static void
test_session (Session *session, gconstpointer seed)
{
  for (guint i = 0; i < (g_test_slow () ? 300 : 50); i++) {
    guint step = pick (session, G_N_ELEMENTS (steps));

    g_test_message ("%u: %s", i, steps[step].name);
    steps[step].take (session);
    check (session);
  }
  restore_some (session, NULL);
  check (session);
  assert_original (session);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint seed = 1; seed <= (g_test_slow () ? 20 : 3); seed++) {
    g_autofree char *path = g_strdup_printf ("/model/%u", seed);

    g_test_add (path, Session, GUINT_TO_POINTER (seed), set_up, test_session, tear_down);
  }
  return g_test_run ();
}
