/* The problems of the editor's record, less the warnings that the user dismissed for it. */
#include "app/editor/editor-private.h"

/* Names the record among all game folders. */
static char *
dup_place (CstEditor *self)
{
  g_autofree char *file = g_ascii_strdown (cst_document_get_file_name (self->document), -1);
  g_autofree char *path = g_build_filename (cst_project_get_folder (self->project), file, NULL);
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *id = cst_record_id_to_string (cst_document_get_id (self->document));

  return g_strconcat (shown, " ", id, NULL);
}

/* Not by its message, which changes with the language and with a county's name. */
static char *
dup_key (const CstProblem *problem)
{
  return g_strdup_printf ("%s %d,%d %d", problem->rule->id, problem->at.x, problem->at.y,
                          problem->subject);
}

static gboolean
is_among (const CstProblem *problem, const char *const *keys)
{
  g_autofree char *key =
    keys && problem->rule->severity == CST_SEVERITY_WARNING ? dup_key (problem) : NULL;

  return key && g_strv_contains (keys, key);
}

static void
take_problems (CstEditor *self, GPtrArray *found)
{
  g_autoptr (GVariant) places = g_settings_get_value (self->settings, CST_DISMISSED_KEY);
  g_autofree char *place = dup_place (self);
  g_autofree const char **keys = NULL;

  g_variant_lookup (places, place, "^a&s", &keys);
  self->found = found;
  for (guint i = 0; i < self->found->len; i++)
    g_ptr_array_add (is_among (self->found->pdata[i], keys) ? self->dismissed : self->problems,
                     self->found->pdata[i]);
}

static void
forget_problems (CstEditor *self)
{
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_clear_pointer (&self->found, g_ptr_array_unref);
  g_ptr_array_set_size (self->problems, 0);
  g_ptr_array_set_size (self->dismissed, 0);
}

void
cst_editor_drop_problems (CstEditor *self)
{
  forget_problems (self);
  g_signal_emit_by_name (self, "problems-changed");
}

static GPtrArray *
check (const CstRecord *record)
{
  return cst_problems_find (cst_domain_of (record->id.kind), record);
}

static void
check_in_thread (GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
  g_task_return_pointer (task, check (record), (GDestroyNotify) g_ptr_array_unref);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer editor)
{
  GPtrArray *found = g_task_propagate_pointer (G_TASK (result), NULL);
  CstEditor *self = editor;

  /* Cancelled, perhaps because the editor is gone. */
  if (!found)
    return;

  forget_problems (self);
  take_problems (self, found);
  /* Only the pins follow a stroke. The list would jump about, and new rows are dear. */
  g_signal_emit_by_name (self, "scene-changed");
  if (self->in_progress && self->preview != g_task_get_task_data (G_TASK (result)))
    cst_editor_check_preview (self);
}

void
cst_editor_check_preview (CstEditor *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->checking)
    return;

  self->checking = g_cancellable_new ();
  task = g_task_new (NULL, self->checking, on_checked, self);
  g_task_set_task_data (task, cst_record_ref (self->preview), (GDestroyNotify) cst_record_unref);
  g_task_run_in_thread (task, check_in_thread);
}

const GPtrArray *
cst_editor_get_problems (CstEditor *self)
{
  if (!self->found)
    take_problems (self, check (cst_editor_get_record (self)));
  return self->problems;
}

const GPtrArray *
cst_editor_get_dismissed (CstEditor *self)
{
  cst_editor_get_problems (self);
  return self->dismissed;
}

/* Warnings that have gone since are forgotten on the way. */
void
cst_editor_set_dismissed (CstEditor *self, const CstProblem *problem, gboolean dismissed)
{
  const GPtrArray *others = cst_editor_get_dismissed (self);
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, CST_DISMISSED_KEY);
  g_auto (GVariantBuilder) places = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sas}"));
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *place = dup_place (self);

  for (guint i = 0; i < others->len; i++)
    if (others->pdata[i] != problem)
      g_ptr_array_add (keys, dup_key (others->pdata[i]));
  if (dismissed)
    g_ptr_array_add (keys, dup_key (problem));

  for (gsize i = 0; i < g_variant_n_children (stored); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (stored, i);
    const char *other;

    g_variant_get_child (entry, 0, "&s", &other);
    if (!g_str_equal (other, place))
      g_variant_builder_add_value (&places, entry);
  }
  if (keys->len > 0)
    g_variant_builder_add (&places, "{s^as}", place, keys->pdata);
  g_settings_set_value (self->settings, CST_DISMISSED_KEY, g_variant_builder_end (&places));
}
