#include "project/project-private.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/lookup.h"
#include "store/setup/cd.h"

#define MAX_PROBLEMS_TOLD 3 /* each in a notice of its own */

struct _CstProject {
  GObject parent_instance;

  char *path, *folder, *extra_folder, *title;
  CstSource opened; /* its file is NULL when a folder was opened */
  GPtrArray *warnings;

  CstStage *stage;
  GArray *sources;
  GPtrArray *documents;
  const char *visited; /* the file that a walk is in, if it was read just for that */
};

G_DEFINE_FINAL_TYPE (CstProject, cst_project, G_TYPE_OBJECT)

static guint changed_signal, documents_changed_signal, notice_signal;

static void
cst_project_finalize (GObject *object)
{
  CstProject *self = CST_PROJECT (object);

  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->warnings);
  g_clear_pointer (&self->sources, g_array_unref);
  g_clear_pointer (&self->stage, cst_stage_unref);
  g_free (self->path);
  g_free (self->folder);
  g_free (self->extra_folder);
  g_free (self->title);

  G_OBJECT_CLASS (cst_project_parent_class)->finalize (object);
}

static void
cst_project_class_init (CstProjectClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_project_finalize;
  changed_signal = g_signal_new ("changed", CST_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  documents_changed_signal = g_signal_new ("documents-changed", CST_TYPE_PROJECT, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  notice_signal = g_signal_new ("notice", CST_TYPE_PROJECT, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED,
                                0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cst_project_init (CstProject *self)
{
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

static void
on_document_changed (CstProject *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static CstDocument *
find_sibling (GObject *self, CstRecordId id)
{
  return cst_project_lookup (CST_PROJECT (self), id);
}

static CstPlace
place_at (CstProject *self, guint position)
{
  return cst_document_get_place (self->documents->pdata[position]);
}

/* A file only ever gains records at its end, and they go after those that it has. */
static void
add_documents (CstProject *self, CstSource source)
{
  g_autoptr (GArray) ids =
    cst_role_list_records (source.role, cst_stage_glance (self->stage, source.file));
  guint position = 0, n_known = 0;

  for (guint i = 0; i < self->documents->len; i++) {
    CstPlace place = place_at (self, i);

    if (place.file == source.file || (n_known == 0 && place.role <= source.role))
      position = i + 1;
    n_known += place.file == source.file;
  }

  for (guint i = n_known; i < ids->len; i++) {
    CstPlace place = { source.file, source.role, g_array_index (ids, CstRecordId, i) };
    CstDocument *document = cst_document_new (G_OBJECT (self), find_sibling, place, self->stage);

    g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                             G_CONNECT_SWAPPED);
    g_ptr_array_insert (self->documents, (int) position++, document);
  }
}

/* A file that has only changed its letter case keeps the name by which its documents know it, and
 * one that has been read is read again, so that a change to it is noticed. */
static void
follow_sources (CstProject *self, CstStage *stage, GArray *sources)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  for (guint i = 0; self->sources && i < self->sources->len; i++) {
    const char *name = g_array_index (self->sources, CstSource, i).file;

    if (!g_hash_table_contains (names, cst_stage_glance (stage, name)))
      g_hash_table_insert (names, cst_stage_glance (stage, name), (gpointer) name);
    if (cst_stage_glance (self->stage, name)->is_read)
      cst_stage_find (stage, name);
  }
  for (guint i = 0; i < sources->len; i++) {
    CstSource *source = &g_array_index (sources, CstSource, i);
    const char *known = g_hash_table_lookup (names, cst_stage_glance (stage, source->file));

    source->file = known ? known : source->file;
  }
}

/* Takes @stage over. What is wrong with its files goes to @problems, which may be NULL. */
static void
set_stage (CstProject *self, CstStage *stage, GPtrArray *problems)
{
  GArray *sources = cst_catalog_list (stage, self->folder, self->opened);
  guint n_documents = self->documents->len;

  follow_sources (self, stage, sources);
  g_clear_pointer (&self->stage, cst_stage_unref);
  g_clear_pointer (&self->sources, g_array_unref);
  self->stage = stage;
  self->sources = sources;

  for (guint i = 0; i < self->sources->len; i++) {
    CstSource source = g_array_index (self->sources, CstSource, i);
    g_autoptr (GError) problem = NULL;

    if (cst_role_check_named (source.role, stage, source.file, &problem))
      add_documents (self, source);
    else if (problems)
      g_ptr_array_add (problems, g_strdup (problem->message));
  }
  if (self->documents->len != n_documents)
    g_signal_emit (self, documents_changed_signal, 0);
}

/* L2.eng and the minimap files have no records of their own, so they stand for their folder. */
static gboolean
identify_opened (CstProject *self, CstStage *stage, const char *name, GError **error)
{
  const CstStaged *file = cst_stage_find (stage, name);
  CstRole role = cst_role_identify (file);

  if (cst_role_holds_records (role))
    self->opened = (CstSource){ g_intern_string (name), role };
  return cst_role_check (role, file, error);
}

static gboolean
fail_without_records (CstProject *self, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->folder);
  g_autofree char *problems = g_strjoinv ("\n", (char **) cst_project_get_warnings (self));
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, error);

  if (*problems && dir)
    return cst_fail (error, CST_ERROR_FORMAT, "%s", problems);

  return dir && cst_fail (error, CST_ERROR_FORMAT,
                          _ ("“%s” holds none of the game’s files, such as L2_maps.dat, "
                             "stnfield.pl8 or a saved game"),
                          name);
}

CstProject *
cst_project_open (const char *path, const char *extra_folder, GError **error)
{
  g_autoptr (CstProject) self = g_object_new (CST_TYPE_PROJECT, NULL);
  g_autoptr (CstStage) stage = NULL;
  g_autofree char *name = NULL;

  self->path = g_canonicalize_filename (path, NULL);
  self->folder = cst_catalog_find_folder (*path ? self->path : path, &name, error);
  if (!self->folder || !cst_journal_recover (self->folder, self->warnings, error))
    return NULL;

  self->extra_folder =
    extra_folder ? g_canonicalize_filename (extra_folder, NULL) : cst_cd_find (self->folder);
  stage = cst_stage_new (self->folder, self->extra_folder);
  if (name && !identify_opened (self, stage, name, error))
    return NULL;

  set_stage (self, g_steal_pointer (&stage), self->warnings);
  if (self->documents->len == 0) {
    fail_without_records (self, error);
    return NULL;
  }

  self->title = g_filename_display_basename (self->opened.file ? self->path : self->folder);
  return g_steal_pointer (&self);
}

const char *
cst_project_get_path (CstProject *self)
{
  return self->path;
}

const char *
cst_project_get_folder (CstProject *self)
{
  return self->folder;
}

const char *
cst_project_get_extra_folder (CstProject *self)
{
  return self->extra_folder;
}

const char *
cst_project_get_title (CstProject *self)
{
  return self->title;
}

const char *
cst_project_get_opened_file (CstProject *self)
{
  return self->opened.file;
}

gboolean
cst_project_is_lone_file (CstProject *self)
{
  guint n_neighbours = 0;

  for (guint i = 0; i < self->sources->len; i++) {
    const char *file = g_array_index (self->sources, CstSource, i).file;

    n_neighbours += file != self->opened.file && !cst_stage_glance (self->stage, file)->is_extra;
  }
  return self->opened.file && n_neighbours == 0;
}

const char *const *
cst_project_get_warnings (CstProject *self)
{
  return (const char *const *) self->warnings->pdata;
}

CstStage *
cst_project_get_stage (CstProject *self)
{
  return self->stage;
}

const GArray *
cst_project_get_sources (CstProject *self)
{
  return self->sources;
}

char *
cst_project_locate (CstProject *self, const char *name)
{
  return cst_lookup (self->folder, self->extra_folder, name);
}

const GPtrArray *
cst_project_get_documents (CstProject *self)
{
  return self->documents;
}

void
cst_project_visit (CstProject *self, CstDocument *document)
{
  const char *file = document ? cst_document_get_place (document).file : NULL;

  if (file == self->visited)
    return;

  for (guint i = 0; self->visited && i < self->documents->len; i++)
    if (place_at (self, i).file == self->visited)
      cst_document_unload (self->documents->pdata[i]);
  if (self->visited)
    cst_staged_forget (cst_stage_glance (self->stage, self->visited));
  self->visited = file && !cst_stage_glance (self->stage, file)->is_read ? file : NULL;
}

gboolean
cst_project_is_opened (CstProject *self, CstDocument *document)
{
  return !self->opened.file || cst_document_get_place (document).file == self->opened.file;
}

CstDocument *
cst_project_lookup_key (CstProject *self, const char *key)
{
  for (guint i = 0; i < self->documents->len; i++) {
    g_autofree char *own_key = cst_place_dup_key (place_at (self, i), self->stage);

    if (cst_stage_keys_match (self->stage, key, own_key))
      return self->documents->pdata[i];
  }
  return NULL;
}

static CstDocument *
lookup_place (CstProject *self, CstPlace place)
{
  for (guint i = 0; i < self->documents->len; i++)
    if (cst_place_equal (place_at (self, i), place))
      return self->documents->pdata[i];

  return NULL;
}

/* A record is in its kind's own file. Where there can be many such files, as with saves, it is
 * found only if there is no doubt which is meant. */
CstDocument *
cst_project_lookup (CstProject *self, CstRecordId id)
{
  CstDocument *found =
    self->opened.file ? lookup_place (self, (CstPlace){ self->opened.file, .id = id }) : NULL;
  CstRole role = cst_kinds[id.kind]->storage->role;

  if (found)
    return found;

  for (guint i = 0; i < self->documents->len; i++) {
    if (place_at (self, i).role != role || !cst_record_id_equal (place_at (self, i).id, id))
      continue;
    if (cst_role_get_file_name (role))
      return self->documents->pdata[i];
    if (found)
      return NULL;
    found = self->documents->pdata[i];
  }
  return found;
}

static void
explain_missing (CstProject *self, CstRecordId id, const char *record, GError **error)
{
  const CstStorage *storage = cst_kinds[id.kind]->storage;
  CstPlace place = { cst_role_get_file_name (storage->role), storage->role, id };
  g_autoptr (GError) cause = NULL;

  if (self->opened.file && cst_storage_uses (storage, self->opened.role))
    place = (CstPlace){ self->opened.file, self->opened.role, id };

  if (!place.file)
    cst_fail (error, CST_ERROR_USAGE,
              _ ("There can be several of “%s” in a folder. Give the path of one %s file"), record,
              cst_role_get_suffix (place.role));
  else if (!cst_place_check (place, self->stage, &cause))
    cst_fail (error, CST_ERROR_USAGE, _ ("There is no %s here: %s"), record, cause->message);
}

CstDocument *
cst_project_find (CstProject *self, const char *record, GError **error)
{
  CstDocument *document;
  CstRecordId id;

  if (!cst_record_id_parse (&id, record, error))
    return NULL;

  document = cst_project_lookup (self, id);
  if (!document)
    explain_missing (self, id, record, error);
  return document;
}

CstDocument *
cst_project_get_first (CstProject *self)
{
  CstDocument *first = NULL;

  for (guint i = 0; i < self->documents->len; i++) {
    CstDocument *document = self->documents->pdata[i];

    if (!cst_project_is_opened (self, document))
      continue;
    if (!cst_record_is_unused (cst_document_get_record (document)))
      return document;
    if (!first)
      first = document;
  }
  return first;
}

gboolean
cst_project_is_modified (CstProject *self)
{
  for (guint i = 0; i < self->documents->len; i++)
    if (cst_document_is_modified (self->documents->pdata[i]))
      return TRUE;

  return FALSE;
}

void
cst_project_announce (CstProject *self, const char *detail, const char *text)
{
  g_signal_emit (self, notice_signal, g_quark_from_static_string (detail), text);
}

void
cst_project_notify (CstProject *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  cst_project_announce (self, "lasting", text);
}

void
cst_project_tell (CstProject *self, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    cst_project_announce (self, "lasting", notes->pdata[i]);
}

void
cst_project_catch_up (CstProject *self)
{
  set_stage (self, cst_stage_new (self->folder, self->extra_folder), NULL);
  for (guint i = 0; i < self->documents->len; i++)
    cst_document_follow (self->documents->pdata[i], self->stage);
}

void
cst_project_drop_deleted (CstProject *self)
{
  g_autoptr (GPtrArray) dropped = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = self->documents->len; i-- > 0;) {
    CstPlace place = place_at (self, i);

    if (!cst_role_get_file_name (place.role) && place.file != self->opened.file &&
        !cst_stage_glance (self->stage, place.file)->source &&
        !cst_document_is_modified (self->documents->pdata[i]))
      g_ptr_array_add (dropped, g_ptr_array_steal_index (self->documents, i));
  }
  if (dropped->len > 0)
    g_signal_emit (self, documents_changed_signal, 0);
}

static void
note_change (CstSource source, CstStage *before, CstStage *after, GString *changed,
             GPtrArray *problems)
{
  const CstStaged *known = cst_stage_glance (before, source.file);
  const CstStaged *file = cst_stage_glance (after, source.file);
  g_autofree char *name = g_filename_display_name (file->path);
  g_autoptr (GError) problem = NULL;

  /* Of a save that nobody has looked at, only its loss is news. */
  if (known->is_read ? cst_contents_equal (file->bytes, known->bytes)
                     : cst_role_check_named (source.role, after, source.file, NULL))
    return;

  if (cst_role_check_named (source.role, after, source.file, &problem))
    g_string_append_printf (changed, "%s%s", changed->len > 0 ? ", " : "", name);
  else
    g_ptr_array_add (problems, g_strdup (problem->message));
}

static void
tell_of_changes (CstProject *self, const GArray *sources, CstStage *before)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) changed = g_string_new (NULL);
  g_autofree char *folder = g_filename_display_name (self->folder);
  g_autofree char *text = NULL;

  for (guint i = 0; i < sources->len; i++)
    note_change (g_array_index (sources, CstSource, i), before, self->stage, changed, problems);

  /* Translators: the name of a file, or several with commas between them. */
  text = g_strdup_printf (_ ("Another program changed “%s”"), changed->str);
  if (changed->len > 0)
    cst_project_announce (self, "passing", text);

  if (problems->len > 0 && !g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    cst_project_notify (
      self, _ ("The folder “%s” has been moved or removed. What you have open is kept."), folder);
  else if (problems->len > MAX_PROBLEMS_TOLD)
    cst_project_notify (
      self,
      g_dngettext (GETTEXT_PACKAGE, "%u file is missing or damaged. What you have open is kept.",
                   "%u files are missing or damaged. What you have open is kept.", problems->len),
      problems->len);
  else
    for (guint i = 0; i < problems->len; i++)
      cst_project_notify (self, _ ("%s. What you have open is kept."),
                          (const char *) problems->pdata[i]);
}

void
cst_project_refresh (CstProject *self)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CstStage) before = cst_stage_ref (self->stage);
  g_autoptr (GArray) sources = g_array_ref (self->sources);
  g_autoptr (GError) error = NULL;

  if (cst_journal_recover (self->folder, notes, &error))
    cst_project_catch_up (self);
  else
    g_ptr_array_add (notes, g_strdup (error->message));

  cst_project_tell (self, notes);
  if (!error)
    tell_of_changes (self, sources, before);
}
