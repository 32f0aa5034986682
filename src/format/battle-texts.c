#include "format/battle-texts.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

enum {
  N_CAPTIONS_READ = CST_N_LISTED_BATTLES * CST_N_CAPTIONS,
  N_BATTLES_IN_LIST = 57, /* the game replaces the last twenty with those of a .skr file */

  N_HANDICAPS = 5,
  ROSTER_NUMBERS = CST_N_PARTIES * CST_N_TROOPS,
  BATTLE_NUMBERS = 1 + N_HANDICAPS * ROSTER_NUMBERS, /* a rating comes first */
  MIDDLE_ROSTER = 1 + N_HANDICAPS / 2 * ROSTER_NUMBERS,
  TABLE_NUMBERS = CST_N_LISTED_BATTLES * BATTLE_NUMBERS,
  MAX_DIGITS = 9,

  MAX_FILE_SIZE = 1 << 20,
};

/* A string or a number: a longest run of the bytes that make one up. */
typedef struct {
  gsize start, length;
} Run;

static gboolean
is_text (guint8 byte)
{
  return byte >= ' ';
}

static gboolean
is_digit (guint8 byte)
{
  return g_ascii_isdigit (byte);
}

static GArray *
find_runs (GBytes *file, gsize from, gboolean (*belongs) (guint8 byte))
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  gsize size;
  const guint8 *bytes = g_bytes_get_data (file, &size);

  for (gsize at = from; at < size; at++) {
    Run run = { at };

    while (at < size && belongs (bytes[at]))
      at++;
    run.length = at - run.start;
    if (run.length > 0)
      g_array_append_val (runs, run);
  }
  return runs;
}

static const char *
text_of (GBytes *file, Run run)
{
  return (const char *) g_bytes_get_data (file, NULL) + run.start;
}

/* Replaces each of @n_runs by its text, unless that is NULL. */
static GBytes *
splice (GBytes *file, const Run *runs, char *const *texts, guint n_runs, gsize room, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (file, &size);
  g_autoptr (GString) result = g_string_new_len (bytes, (gssize) size);

  for (guint i = n_runs; i-- > 0;) {
    if (texts[i]) {
      g_string_erase (result, (gssize) runs[i].start, (gssize) runs[i].length);
      g_string_insert (result, (gssize) runs[i].start, texts[i]);
    }
  }
  if (result->len > size && result->len >= room) {
    cst_fail (error, CST_ERROR_REFUSED,
              _ ("It would have %zu bytes, and the game has room for fewer than %zu"), result->len,
              room);
    return NULL;
  }
  return g_string_free_to_bytes (g_steal_pointer (&result));
}

static gboolean
check_size (GBytes *file, GError **error)
{
  return g_bytes_get_size (file) <= MAX_FILE_SIZE ||
         cst_fail (error, CST_ERROR_FORMAT, _ ("Expected a short text file"));
}

gboolean
cst_battle_list_validate (GBytes *file, GError **error)
{
  g_autoptr (GArray) runs = NULL;

  if (!check_size (file, error))
    return FALSE;

  runs = find_runs (file, 0, is_text);
  return runs->len >= N_CAPTIONS_READ ||
         cst_fail (error, CST_ERROR_FORMAT,
                   _ ("Expected three lines for each of %d battles, but it has only %u"),
                   CST_N_LISTED_BATTLES, runs->len);
}

GBytes *
cst_battle_list_new (void)
{
  GString *text = g_string_new (NULL);

  for (guint number = 1; number <= N_BATTLES_IN_LIST; number++)
    g_string_append_printf (text, "Battle %u\r\nBattle %u\r\nNot written yet.\r\n\r\n", number,
                            number);
  return g_string_free_to_bytes (text);
}

void
cst_battle_list_get (GBytes *file, guint battle, CstName captions[CST_N_CAPTIONS])
{
  g_autoptr (GArray) runs = find_runs (file, 0, is_text);

  for (CstCaption caption = 0; caption < CST_N_CAPTIONS; caption++) {
    Run run = g_array_index (runs, Run, battle * CST_N_CAPTIONS + caption);

    captions[caption] = (CstName){ 0 };
    memcpy (captions[caption].text, text_of (file, run), MIN (run.length, CST_NAME_SIZE - 1));
  }
}

/* A line break in a caption would move every later one. */
static char *
dup_line (const CstName *caption)
{
  char *line = g_strndup (caption->text, CST_NAME_SIZE - 1);

  for (char *at = line; *at; at++)
    if (!is_text ((guint8) *at))
      *at = ' ';
  return line;
}

GBytes *
cst_battle_list_set (GBytes *file, guint battle, const CstName captions[CST_N_CAPTIONS],
                     GError **error)
{
  g_autoptr (GArray) runs = find_runs (file, 0, is_text);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  CstName old[CST_N_CAPTIONS];

  cst_battle_list_get (file, battle, old);
  for (CstCaption i = 0; i < CST_N_CAPTIONS; i++) {
    gboolean differs = strncmp (captions[i].text, old[i].text, CST_NAME_SIZE) != 0;

    g_ptr_array_add (lines, differs && *captions[i].text ? dup_line (&captions[i]) : NULL);
  }
  return splice (file, &g_array_index (runs, Run, battle * CST_N_CAPTIONS), (char **) lines->pdata,
                 lines->len, CST_BATTLE_LIST_ROOM, error);
}

/* NULL when the file has no star to end its preface. */
static GArray *
find_numbers (GBytes *file)
{
  gsize size;
  const char *bytes = g_bytes_get_data (file, &size);
  const char *star = size > 0 ? memchr (bytes, '*', size) : NULL;

  return star ? find_runs (file, star - bytes, is_digit) : NULL;
}

gboolean
cst_troop_table_validate (GBytes *file, GError **error)
{
  g_autoptr (GArray) runs = NULL;

  if (!check_size (file, error))
    return FALSE;

  runs = find_numbers (file);
  if (!runs)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("Expected a “*” before the first battle"));
  if (runs->len != TABLE_NUMBERS)
    return cst_fail (error, CST_ERROR_FORMAT,
                     _ ("Expected %d numbers after the first “*”, but it has %u; the game counts "
                        "digits in comments too"),
                     TABLE_NUMBERS, runs->len);

  for (guint i = 0; i < runs->len; i++)
    if (g_array_index (runs, Run, i).length > MAX_DIGITS)
      return cst_fail (error, CST_ERROR_FORMAT, _ ("Expected numbers of at most %d digits"),
                       MAX_DIGITS);
  return TRUE;
}

GBytes *
cst_troop_table_new (void)
{
  GString *text = g_string_new ("Skirmish armies. Each battle has a rating, and then a line for "
                                "the attacker and one for\r\nthe defender at each of five "
                                "handicaps. Only the middle pair counts.\r\n");

  for (guint battle = 0; battle < CST_N_LISTED_BATTLES; battle++) {
    g_string_append (text, "\r\n*\r\n5\r\n");
    for (guint i = 0; i < N_HANDICAPS * ROSTER_NUMBERS; i++)
      g_string_append (text, (i + 1) % CST_N_TROOPS ? "000 " : "000\r\n");
  }
  return g_string_free_to_bytes (text);
}

static const Run *
find_roster (const GArray *numbers, guint battle)
{
  return &g_array_index (numbers, Run, battle * BATTLE_NUMBERS + MIDDLE_ROSTER);
}

static guint32
value_of (GBytes *file, Run number)
{
  g_autofree char *digits = g_strndup (text_of (file, number), number.length);

  return (guint32) g_ascii_strtoull (digits, NULL, 10);
}

void
cst_troop_table_get (GBytes *file, guint battle, CstRoster *roster)
{
  g_autoptr (GArray) numbers = find_numbers (file);
  const Run *number = find_roster (numbers, battle);

  for (CstParty party = 0; party < CST_N_PARTIES; party++) {
    for (CstTroop troop = 0; troop < CST_N_TROOPS; troop++, number++) {
      roster->counts[party][troop] = value_of (file, *number);
      roster->digits[party][troop] = (guint8) number->length;
    }
  }
}

GBytes *
cst_troop_table_set (GBytes *file, guint battle, const CstRoster *roster, GError **error)
{
  g_autoptr (GArray) numbers = find_numbers (file);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  const Run *first = find_roster (numbers, battle);

  for (guint i = 0; i < ROSTER_NUMBERS; i++) {
    guint digits = roster->digits[i / CST_N_TROOPS][i % CST_N_TROOPS];
    guint32 count = roster->counts[i / CST_N_TROOPS][i % CST_N_TROOPS];
    char *text = g_strdup_printf (
      "%0*u", (int) (digits > 0 ? MIN (digits, MAX_DIGITS) : first[i].length), count);

    g_ptr_array_add (texts, text);
    if (strlen (text) > MAX_DIGITS) {
      cst_fail (error, CST_ERROR_REFUSED, _ ("Expected numbers of at most %d digits"), MAX_DIGITS);
      return NULL;
    }
  }
  return splice (file, first, (char **) texts->pdata, texts->len, CST_TROOP_TABLE_ROOM, error);
}
