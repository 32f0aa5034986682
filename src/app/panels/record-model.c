#include "app/panels/record-model.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

typedef struct {
  GHashTable *headings; /* the store's own, by their text, until they are used again */
  GPtrArray *items;
  const char *heading;
} Listing;

CstSection
cst_section_of (CstDocument *document)
{
  return cst_document_is_in_save (document) ? CST_SECTION_SAVES
                                            : cst_document_get_kind (document)->section;
}

gboolean
cst_is_free_slot (CstDocument *document)
{
  return cst_document_get_kind (document)->has_free_slots &&
         cst_record_is_unused (cst_document_get_record (document));
}

static gboolean
share_a_file (CstDocument *a, CstDocument *b)
{
  return a && g_str_equal (cst_document_get_file_name (a), cst_document_get_file_name (b));
}

static gboolean
is_listed (CstDocument *document, CstDocument *previous, CstDocument *shown)
{
  const CstKindInfo *kind = cst_document_get_kind (document);

  if (document == shown || cst_document_is_modified (document) ||
      !cst_document_is_in_save (document) || !share_a_file (previous, document))
    return TRUE;

  return share_a_file (shown, document) &&
         (!kind->is_listed || kind->is_listed (cst_document_get_record (document)));
}

static void
add (Listing *listing, const char *heading, CstDocument *document)
{
  if (g_strcmp0 (heading, listing->heading) != 0) {
    g_autofree char *text = g_utf8_make_valid (heading, -1);
    gpointer known = g_hash_table_lookup (listing->headings, text);

    g_hash_table_remove (listing->headings, text);
    g_ptr_array_add (listing->items, known ? g_object_ref (known) : gtk_string_object_new (text));
    listing->heading = heading;
  }
  g_ptr_array_add (listing->items, g_object_ref (document));
}

/* These sections draw on any number of files, which the user names. */
static gboolean
is_headed_by_file (CstSection section)
{
  return section == CST_SECTION_SAVES || section == CST_SECTION_FIELDS;
}

static const char *
heading_of (CstDocument *document)
{
  return is_headed_by_file (cst_section_of (document))
           ? cst_document_get_file_name (document)
           : _ (cst_document_get_kind (document)->heading);
}

static GHashTable *
index_headings (GListModel *model)
{
  GHashTable *headings = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (GObject) item = g_list_model_get_item (model, i);

    if (GTK_IS_STRING_OBJECT (item))
      g_hash_table_insert (headings,
                           (char *) gtk_string_object_get_string (GTK_STRING_OBJECT (item)), item);
  }
  return headings;
}

void
cst_record_model_update (GListStore *store, CstSection section, CstProject *project,
                         CstDocument *shown)
{
  const GPtrArray *documents = cst_project_get_documents (project);
  g_autoptr (GHashTable) headings = index_headings (G_LIST_MODEL (store));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) free_slots = g_ptr_array_new ();
  Listing listing = { headings, items };

  for (guint i = 0; i < documents->len; i++) {
    CstDocument *document = g_ptr_array_index (documents, i);

    if (cst_section_of (document) != section ||
        !is_listed (document, i > 0 ? g_ptr_array_index (documents, i - 1) : NULL, shown))
      continue;

    if (!is_headed_by_file (section) && cst_is_free_slot (document))
      g_ptr_array_add (free_slots, document);
    else
      add (&listing, heading_of (document), document);
  }

  for (guint i = 0; i < free_slots->len; i++)
    add (&listing, _ ("Empty Slots"), g_ptr_array_index (free_slots, i));
  cst_list_store_assign (store, items);
}
