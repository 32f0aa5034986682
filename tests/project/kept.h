/* Helpers for the tests of keeping and merging. */
#pragma once

#include "project/fixture.h"
#include "project/versions.h"

/* A new array of the CstVersions of a document. Asserts that all could be read. */
static inline GPtrArray *
list_versions (CstProject *project, CstDocument *document)
{
  g_autoptr (CstVersionQuery) query = cst_version_query_new (project, document);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *versions = cst_versions_list (query, notes);

  g_assert_cmpuint (notes->len, ==, 0);
  return versions;
}

/* @expected has each version's cause and its byte at @offset, newest first: "save=2 original=1". */
static inline void
assert_versions (CstProject *project, const char *record, gsize offset, const char *expected)
{
  g_autoptr (GPtrArray) versions = list_versions (project, fixture_find (project, record));
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < versions->len; i++) {
    const CstVersion *version = versions->pdata[i];

    g_string_append_printf (found, "%s%s=%u", i > 0 ? " " : "", cst_cause_get_id (version->cause),
                            version->record->bytes[offset]);
  }
  g_assert_cmpstr (found->str, ==, expected);
}
