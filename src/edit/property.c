#include "edit/property.h"

#include <glib/gi18n-lib.h>

#include "edit/domain.h"
#include "format/error.h"

#define NUMBER_MARK ".N."

guint
cst_property_count (const CstProperty *row)
{
  return MAX (row->count, 1);
}

gsize
cst_property_offset (CstPropertyRef ref)
{
  const CstProperty *row = ref.row;

  return row->offset + (ref.index - row->first) * (row->stride ? row->stride : row->size);
}

static gboolean
exists (const CstRecord *record, CstPropertyRef ref)
{
  return !ref.row->exists || ref.row->exists (record, ref.index);
}

/* Rows such as "county.N.name" and "county.N.start" speak of the same subjects. */
static gboolean
share_subjects (const CstProperty *a, const CstProperty *b)
{
  const char *mark = a->name && b->name ? strstr (a->name, NUMBER_MARK) : NULL;

  return mark && strncmp (a->name, b->name, mark - a->name + strlen (NUMBER_MARK)) == 0;
}

/* Lists @first and the rows after it that share its subjects. Returns the last of them. */
static const CstProperty *
list_group (const CstRecord *record, const CstProperty *first, GArray *refs)
{
  const CstProperty *last = first;
  guint end = first->first + cst_property_count (first);

  while (share_subjects (first, last + 1)) {
    last++;
    end = MAX (end, last->first + last->count);
  }

  for (guint index = 0; index < end; index++)
    for (CstPropertyRef ref = { first, index }; ref.row <= last; ref.row++)
      if (index - ref.row->first < cst_property_count (ref.row) && exists (record, ref))
        g_array_append_val (refs, ref);
  return last;
}

GArray *
cst_properties_list (const CstRecord *record)
{
  GArray *refs = g_array_new (FALSE, FALSE, sizeof (CstPropertyRef));

  CST_FOR_PROPERTIES (row, cst_layout_of (record->id.kind))
    if (row->name)
      row = list_group (record, row, refs);
  return refs;
}

char *
cst_property_dup_name (CstPropertyRef ref)
{
  const char *name = ref.row->name;
  const char *mark = strstr (name, NUMBER_MARK);

  if (!mark)
    return g_strdup (name);
  return g_strdup_printf ("%.*s.%u.%s", (int) (mark - name), name, ref.index,
                          mark + strlen (NUMBER_MARK));
}

gboolean
cst_property_find (CstPropertyRef *ref, const CstRecord *record, const char *name, GError **error)
{
  g_autofree char *id = cst_record_id_to_string (record->id);
  g_autoptr (GArray) refs = cst_properties_list (record);
  const char *gaps = cst_record_explain_gaps (record);

  for (guint i = 0; i < refs->len; i++) {
    g_autofree char *candidate = cst_property_dup_name (g_array_index (refs, CstPropertyRef, i));

    if (g_str_equal (candidate, name)) {
      *ref = g_array_index (refs, CstPropertyRef, i);
      return TRUE;
    }
  }
  if (gaps)
    return cst_fail (error, CST_ERROR_USAGE, _ ("%s has no “%s”. %s"), id, name, gaps);
  return cst_fail (error, CST_ERROR_USAGE, _ ("%s has no “%s”; “get” lists what it has"), id, name);
}

char *
cst_property_dup_label (const CstRecord *record, CstPropertyRef ref)
{
  g_autofree char *subject = ref.row->dup_subject ? ref.row->dup_subject (record, ref.index) : NULL;

  /* Translators: a county, lord or army, and one of its values: “Kent: Population”. */
  return subject ? g_strdup_printf (C_ ("property", "%s: %s"), subject, _ (ref.row->label))
                 : g_strdup (_ (ref.row->label));
}

gint64
cst_property_read (const CstRecord *record, CstPropertyRef ref)
{
  const guint8 *bytes = record->bytes + cst_property_offset (ref);
  gboolean is_signed = ref.row->least < 0 || ref.row->size == sizeof (gint32);
  gint64 value = is_signed && bytes[ref.row->size - 1] > G_MAXINT8 ? -1 : 0;

  for (gsize i = ref.row->size; i > 0; i--)
    value = value * (G_MAXUINT8 + 1) + bytes[i - 1];
  return value;
}

void
cst_property_write (CstRecord *record, CstPropertyRef ref, gint64 value)
{
  for (gsize i = 0; i < ref.row->size; i++)
    record->bytes[cst_property_offset (ref) + i] = (guint8) ((guint64) value >> (8 * i));
}

gint64
cst_property_get (const CstRecord *record, CstPropertyRef ref)
{
  g_return_val_if_fail (ref.row->type != CST_PROPERTY_TEXT, 0);

  return ref.row->get ? ref.row->get (record, ref) : cst_property_read (record, ref);
}

char *
cst_property_dup_text (const CstRecord *record, CstPropertyRef ref)
{
  CstName name = { 0 };

  if (ref.row->type != CST_PROPERTY_TEXT)
    return g_strdup_printf ("%" G_GINT64_FORMAT, cst_property_get (record, ref));

  memcpy (name.text, record->bytes + cst_property_offset (ref), MIN (ref.row->size, sizeof name));
  return cst_name_dup (&name);
}

char *
cst_property_dup_shown (const CstRecord *record, CstPropertyRef ref)
{
  const char *const *labels = ref.row->choice_labels;
  char *choice =
    ref.row->dup_choice ? ref.row->dup_choice (record, ref, cst_property_get (record, ref)) : NULL;

  if (choice)
    return choice;
  if (ref.row->type == CST_PROPERTY_SWITCH)
    return g_strdup (cst_property_get (record, ref) ? _ ("On") : _ ("Off"));

  for (guint i = 0; labels && labels[i]; i++)
    if (ref.row->least + i == cst_property_get (record, ref))
      return g_strdup (_ (labels[i]));

  return cst_property_dup_text (record, ref);
}

static gboolean
fail_range (CstPropertyRef ref, GError **error)
{
  g_autofree char *name = cst_property_dup_name (ref);

  return cst_fail (error, CST_ERROR_REFUSED, _ ("%s must be from %d to %d"), name,
                   (int) ref.row->least,
                   ref.row->type == CST_PROPERTY_SWITCH ? 1 : (int) ref.row->most);
}

gboolean
cst_property_set (CstRecord *record, CstPropertyRef ref, gint64 value, GError **error)
{
  const CstProperty *row = ref.row;

  g_return_val_if_fail (row->type != CST_PROPERTY_TEXT, FALSE);

  if (!cst_record_check_editable (record, error))
    return FALSE;
  if (row->is_read_only)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("“%s” follows from the rest, and cannot be set"),
                     _ (row->label));
  if (value < row->least || value > (row->type == CST_PROPERTY_SWITCH ? 1 : row->most))
    return fail_range (ref, error);
  if (value == cst_property_get (record, ref))
    return TRUE;
  if (row->set)
    return row->set (record, ref, value, error);

  cst_property_write (record, ref, value);
  return TRUE;
}

/* What follows the end of a text that stays the same is not ours to change. */
static gboolean
put_name (CstRecord *record, CstPropertyRef ref, const CstName *name, gsize longest, GError **error)
{
  char *text = (char *) record->bytes + cst_property_offset (ref);

  if (strlen (name->text) > longest)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("This text can have at most %d characters"),
                     (int) longest);

  if (strncmp (text, name->text, ref.row->size) != 0)
    memcpy (text, name->text, MIN (ref.row->size, sizeof *name));
  return TRUE;
}

gboolean
cst_property_write_text (CstRecord *record, CstPropertyRef ref, const char *text, GError **error)
{
  CstName name;

  return cst_name_set_verbatim (&name, text, error) &&
         put_name (record, ref, &name, ref.row->size, error);
}

static gboolean
parse_word (const char *const *words, gint64 least, const char *text, gint64 *value)
{
  for (guint i = 0; words && words[i]; i++) {
    if (g_ascii_strcasecmp (words[i], text) == 0) {
      *value = least + i;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
parse_value (CstPropertyRef ref, const char *text, gint64 *value, GError **error)
{
  static const char *const switches[][3] = { { "off", "on" }, { "false", "true" } };
  const CstProperty *row = ref.row;
  g_autofree char *choices = NULL;
  g_autoptr (GError) cause = NULL;

  for (guint i = 0; row->type == CST_PROPERTY_SWITCH && i < G_N_ELEMENTS (switches); i++)
    if (parse_word (switches[i], 0, text, value))
      return TRUE;
  if (parse_word (row->choices, row->least, text, value) ||
      g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, value, &cause))
    return TRUE;
  if (cause->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    return fail_range (ref, error);
  if (!row->choices)
    return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is not a whole number"), text);

  choices = g_strjoinv (", ", (GStrv) row->choices);
  return cst_fail (error, CST_ERROR_USAGE, _ ("“%s” is neither a number nor one of: %s"), text,
                   choices);
}

gboolean
cst_property_set_text (CstRecord *record, CstPropertyRef ref, const char *text, GError **error)
{
  CstName name = { 0 };
  gint64 value = 0;

  if (ref.row->type != CST_PROPERTY_TEXT)
    return parse_value (ref, text, &value, error) && cst_property_set (record, ref, value, error);

  return cst_record_check_editable (record, error) &&
         ((!*text && ref.row->least == 0) || cst_name_set (&name, text, error)) &&
         put_name (record, ref, &name, ref.row->most, error);
}
