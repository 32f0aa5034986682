#include "app/panels/problem-model.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

typedef struct {
  GHashTable *known; /* the store's lines, until they are used again */
  GHashTable *unfolded;
  GPtrArray *lines;
} Listing;

G_DEFINE_FINAL_TYPE (CstProblemLine, cst_problem_line, G_TYPE_OBJECT)

static void
cst_problem_line_finalize (GObject *object)
{
  g_free (CST_PROBLEM_LINE (object)->text);

  G_OBJECT_CLASS (cst_problem_line_parent_class)->finalize (object);
}

static void
cst_problem_line_class_init (CstProblemLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cst_problem_line_finalize;
}

static void
cst_problem_line_init (CstProblemLine *self)
{
  self->at = CST_NOWHERE;
}

static guint
hash_line (gconstpointer data)
{
  const CstProblemLine *line = data;

  return g_str_hash (line->text) ^ (guint) line->at.x << 8 ^ (guint) line->at.y;
}

static gboolean
lines_equal (gconstpointer first, gconstpointer second)
{
  const CstProblemLine *a = first, *b = second;

  return a->type == b->type && a->rule == b->rule && g_str_equal (a->text, b->text) &&
         cst_point_equal (a->at, b->at) && a->fixable == b->fixable && a->unfolded == b->unfolded;
}

/* Consumes @line. */
static void
add (Listing *listing, CstProblemLine *line)
{
  CstProblemLine *known = g_hash_table_lookup (listing->known, line);

  if (known) {
    g_hash_table_remove (listing->known, known);
    known->index = line->index;
    g_set_object (&line, known);
  }
  g_ptr_array_add (listing->lines, line);
}

static void
add_problem (Listing *listing, CstProblemLineType type, const GPtrArray *problems, guint index)
{
  const CstProblem *problem = g_ptr_array_index (problems, index);
  CstProblemLine *line = g_object_new (CST_TYPE_PROBLEM_LINE, NULL);

  line->type = type;
  line->rule = problem->rule;
  line->text = g_strdup (problem->message);
  line->at = problem->at;
  line->fixable = problem->fixable && type == CST_PROBLEM_LINE_PROBLEM;
  line->index = index;
  add (listing, line);
}

/* Takes @text. Returns whether what lies under it shows. */
static gboolean
add_fold (Listing *listing, const CstRule *rule, char *text, gboolean fixable)
{
  CstProblemLine *line = g_object_new (CST_TYPE_PROBLEM_LINE, NULL);
  gboolean unfolded = g_hash_table_contains (listing->unfolded, rule);

  line->type = CST_PROBLEM_LINE_FOLD;
  line->rule = rule;
  line->text = text;
  line->fixable = fixable;
  line->unfolded = unfolded;
  add (listing, line);
  return unfolded;
}

/* A rule's problems lie side by side. Returns the index after them. */
static guint
add_group (Listing *listing, const GPtrArray *problems, guint first)
{
  CstProblem *const *all = (CstProblem *const *) problems->pdata;
  gboolean fixable = FALSE;
  guint end = first + 1;
  guint n_more;

  for (; end < problems->len && all[end]->rule == all[first]->rule; end++)
    fixable |= all[end]->fixable;
  n_more = end - first - 1;

  add_problem (listing, CST_PROBLEM_LINE_PROBLEM, problems, first);
  if (n_more > 0 &&
      add_fold (listing, all[first]->rule,
                g_strdup_printf (ngettext ("%u more like it", "%u more like it", n_more), n_more),
                fixable))
    for (guint i = first + 1; i < end; i++)
      add_problem (listing, CST_PROBLEM_LINE_PROBLEM, problems, i);
  return end;
}

void
cst_problem_model_update (GListStore *store, CstEditor *editor, GHashTable *unfolded)
{
  const GPtrArray *problems = cst_editor_get_problems (editor);
  const GPtrArray *dismissed = cst_editor_get_dismissed (editor);
  g_autoptr (GHashTable) known =
    g_hash_table_new_full (hash_line, lines_equal, g_object_unref, NULL);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_object_unref);
  Listing listing = { known, unfolded, lines };

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (store)); i++)
    g_hash_table_add (known, g_list_model_get_item (G_LIST_MODEL (store), i));

  for (guint i = 0; i < problems->len;)
    i = add_group (&listing, problems, i);

  if (dismissed->len > 0 &&
      add_fold (&listing, NULL, cst_describe_dismissed (dismissed->len), FALSE))
    for (guint i = 0; i < dismissed->len; i++)
      add_problem (&listing, CST_PROBLEM_LINE_DISMISSED, dismissed, i);
  cst_list_store_assign (store, lines);
}

char *
cst_describe_dismissed (guint count)
{
  /* Translators: warnings that the user chose not to see. */
  return g_strdup_printf (ngettext ("%u dismissed", "%u dismissed", count), count);
}
