#include "format/eng.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"
#include "format/error.h"

#define MAGIC "Textfile"

enum {
  TABLE_START = 8,
  ENTRY_SIZE = 4,
  NAMES_PER_SLOT = 20,
};

typedef enum {
  GROUP_ARMIES = 93, /* plus the realm */
  GROUP_COUNTIES = 100,
  GROUP_TITLES = 101,
} Group;

typedef struct {
  gsize start, end;
} Span;

static gsize
entry_offset (guint group)
{
  return TABLE_START + ENTRY_SIZE * (gsize) group;
}

static gsize
group_start (GBytes *file, guint group)
{
  return cst_read_u24 ((const guint8 *) g_bytes_get_data (file, NULL) + entry_offset (group));
}

/* The file has no count: the table ends where group 1 begins. */
static guint
count_entries (GBytes *file)
{
  return (guint) ((MAX (group_start (file, 1), TABLE_START) - TABLE_START) / ENTRY_SIZE);
}

static Span
span_of (GBytes *file, guint group)
{
  gboolean is_last = group + 1 == count_entries (file);

  return (Span){ group_start (file, group),
                 is_last ? g_bytes_get_size (file) : group_start (file, group + 1) };
}

gboolean
cst_eng_validate (GBytes *file, GError **error)
{
  gsize size = g_bytes_get_size (file);

  if (size < entry_offset (GROUP_TITLES + 1) || group_start (file, 1) > size ||
      count_entries (file) <= GROUP_TITLES)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("Expected a table of at least %d groups of text"),
                     GROUP_TITLES);

  for (guint group = 1; group < count_entries (file); group++) {
    Span span = span_of (file, group);

    if (span.start > span.end || span.end > size)
      return cst_fail (error, CST_ERROR_FORMAT,
                       _ ("Expected group %u of its text to lie inside the file"), group);
  }
  return TRUE;
}

GBytes *
cst_eng_new (void)
{
  gsize size = entry_offset (GROUP_TITLES + 1);
  guint8 *file = g_malloc0 (size);

  g_strlcpy ((char *) file, MAGIC, size);
  for (guint group = 1; group <= GROUP_TITLES; group++)
    cst_write_u32 (file + entry_offset (group), (guint32) size);
  return g_bytes_new_take (file, size);
}

static guint
strings_per_slot (Group group)
{
  return group == GROUP_COUNTIES ? NAMES_PER_SLOT : 1;
}

/* The game cannot hold an empty string. The closing space, which it does not show, tells these
 * from real names. Not translated, so that they are recognised in every language. */
static char *
placeholder (Group group, guint index)
{
  if (group == GROUP_TITLES)
    return g_strdup_printf ("Map %u ", index);

  return index % NAMES_PER_SLOT == 0 ? g_strdup ("Beyond ")
                                     : g_strdup_printf ("County %u ", index % NAMES_PER_SLOT);
}

static gboolean
is_placeholder (const char *text, Group group, guint index)
{
  g_autofree char *expected = g_str_has_suffix (text, " ") ? placeholder (group, index) : NULL;

  return g_strcmp0 (text, expected) == 0;
}

/* The game skips control characters, so they are no part of the name. */
static CstName
to_name (const char *text, Group group, guint index)
{
  CstName name = { 0 };

  if (is_placeholder (text, group, index))
    return name;

  for (gsize length = 0; *text && length < CST_NAME_SIZE - 1; text++)
    if ((guint8) *text >= ' ')
      name.text[length++] = *text;
  return name;
}

static gboolean
reads_as (const char *text, Group group, guint index, const CstName *name)
{
  return strncmp (to_name (text, group, index).text, name->text, CST_NAME_SIZE) == 0;
}

/* Takes the next string off the front of @span, or returns NULL when it has no more. */
static const char *
take_string (GBytes *file, Span *span)
{
  const char *text = (const char *) g_bytes_get_data (file, NULL) + span->start;
  const char *end = memchr (text, '\0', span->end - span->start);

  if (!end)
    return NULL;

  span->start += end + 1 - text;
  return text;
}

static void
get_names (GBytes *file, Group group, guint slot, CstName *names, guint n_names)
{
  guint first = slot * strings_per_slot (group);
  Span span = span_of (file, group);
  const char *text;

  memset (names, 0, n_names * sizeof *names);
  for (guint i = 0; i < first + n_names && (text = take_string (file, &span)); i++)
    if (i >= first)
      names[i - first] = to_name (text, group, i);
}

GStrv
cst_eng_dup_army_names (GBytes *file, guint realm)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  Span span = span_of (file, GROUP_ARMIES + realm);

  for (const char *text; (text = take_string (file, &span));) {
    CstName name = to_name (text, GROUP_ARMIES, 0);

    g_ptr_array_add (names, cst_name_dup (&name));
  }
  return (GStrv) g_ptr_array_free (names, FALSE);
}

void
cst_eng_get_names (GBytes *file, guint slot, CstMap *map)
{
  get_names (file, GROUP_TITLES, slot, &map->title, 1);
  get_names (file, GROUP_COUNTIES, slot, map->names, G_N_ELEMENTS (map->names));
}

static GPtrArray *
split_group (GBytes *file, Group group)
{
  GPtrArray *strings = g_ptr_array_new_with_free_func (g_free);
  Span span = span_of (file, group);
  const char *text;

  while ((text = take_string (file, &span)))
    g_ptr_array_add (strings, g_strdup (text));
  return strings;
}

/* Bytes after the group's last NUL are no string, and stay where they are. */
static GBytes *
replace_group (GBytes *file, Group group, const GPtrArray *strings)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data (file, &size);
  GByteArray *result = g_byte_array_new ();
  Span rest = span_of (file, group);

  g_byte_array_append (result, bytes, rest.start);
  for (guint i = 0; i < strings->len; i++)
    g_byte_array_append (result, strings->pdata[i], strlen (strings->pdata[i]) + 1);

  while (take_string (file, &rest))
    continue;
  g_byte_array_append (result, bytes + rest.start, size - rest.start);

  for (guint later = group + 1; later < count_entries (file); later++)
    cst_write_u32 (result->data + entry_offset (later),
                   cst_read_u32 (bytes + entry_offset (later)) + result->len - size);
  return g_byte_array_free_to_bytes (result);
}

static void
set_string (GPtrArray *strings, guint index, char *text)
{
  g_free (strings->pdata[index]);
  strings->pdata[index] = text;
}

static GBytes *
set_names (GBytes *file, Group group, guint slot, const CstName *names, guint n_names)
{
  g_autoptr (GPtrArray) strings = split_group (file, group);
  guint first = slot * strings_per_slot (group);
  /* A map in one free slot makes the game list others, so all of them get their strings. */
  guint last_slot = slot >= CST_FIRST_FREE_SLOT ? MAX (slot, CST_LAST_FREE_SLOT) : slot;

  if (!cst_bytes_are_zero ((const guint8 *) names, n_names * sizeof *names) &&
      strings->len < first + n_names)
    while (strings->len < (last_slot + 1) * strings_per_slot (group))
      g_ptr_array_add (strings, placeholder (group, strings->len));

  for (guint i = first; i < MIN (first + n_names, strings->len); i++) {
    const CstName *name = &names[i - first];

    if (!reads_as (strings->pdata[i], group, i, name))
      set_string (strings, i,
                  *name->text ? g_strndup (name->text, CST_NAME_SIZE) : placeholder (group, i));
  }
  return replace_group (file, group, strings);
}

GBytes *
cst_eng_set_names (GBytes *file, guint slot, const CstMap *map, GError **error)
{
  g_autoptr (GBytes) titled = set_names (file, GROUP_TITLES, slot, &map->title, 1);
  g_autoptr (GBytes) named =
    set_names (titled, GROUP_COUNTIES, slot, map->names, G_N_ELEMENTS (map->names));
  gsize size = g_bytes_get_size (named);

  if (size > CST_ENG_MAX_SIZE && size > g_bytes_get_size (file)) {
    cst_fail (error, CST_ERROR_REFUSED,
              _ ("These names would make the file %zu bytes long, and the game reads only %d"),
              size, CST_ENG_MAX_SIZE);
    return NULL;
  }
  return g_steal_pointer (&named);
}

static GBytes *
trim_group (GBytes *file, GBytes *original, Group group)
{
  g_autoptr (GPtrArray) strings = split_group (file, group);
  g_autoptr (GPtrArray) originals = split_group (original, group);
  guint needed = strings->len;

  while (needed > originals->len && is_placeholder (strings->pdata[needed - 1], group, needed - 1))
    needed--;
  /* A slot that we named never ends in a name, as its last three strings are unused. */
  if (needed == originals->len || needed % strings_per_slot (group) == 0)
    g_ptr_array_set_size (strings, (int) needed);

  /* An empty or overlong string does not survive as a name, so it comes back from the original. */
  for (guint i = 0; i < MIN (strings->len, originals->len); i++) {
    CstName name = to_name (originals->pdata[i], group, i);

    if (reads_as (strings->pdata[i], group, i, &name))
      set_string (strings, i, g_strdup (originals->pdata[i]));
  }
  return replace_group (file, group, strings);
}

GBytes *
cst_eng_trim (GBytes *file, GBytes *original)
{
  g_autoptr (GBytes) half = trim_group (file, original, GROUP_TITLES);

  return trim_group (half, original, GROUP_COUNTIES);
}
