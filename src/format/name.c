#include "format/name.h"

#include <glib/gi18n-lib.h>

#include "format/error.h"

#define MAX_UTF8_PER_CHARACTER 3

/* Bytes 0x80..0xFF. A table, because not every runtime ships iconv's CP437 module. */
static const gunichar2 upper_half[] = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                      u"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                      u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
G_STATIC_ASSERT (G_N_ELEMENTS (upper_half) == 128 + 1);

/* Returns 0 for a character that L2.eng cannot hold. */
static guint8
encode (gunichar c)
{
  if (c < 0x80)
    return c < ' ' ? 0 : (guint8) c;

  for (guint i = 0; i < 0x80; i++)
    if (upper_half[i] == c)
      return (guint8) (0x80 + i);

  return 0;
}

static gboolean
has_glyph (guint8 byte)
{
  const guint8 sharp_s = 0xE1;

  if (byte < 0x80)
    return g_ascii_isalnum (byte) || strchr (" !\"%'()*+,-./:;=?", byte);

  return byte <= 0x9A || (byte >= 0xA0 && byte <= 0xA7) || byte == sharp_s;
}

static gboolean
fail_too_long (GError **error)
{
  return cst_fail (error, CST_ERROR_REFUSED, _ ("A name can have at most %d characters"),
                   CST_NAME_SIZE - 1);
}

static gboolean
convert (CstName *name, const char *utf8, gboolean drawable_only, GError **error)
{
  g_autofree char *composed = NULL;
  CstName result = { 0 };
  gsize length = 0;

  /* Composing takes quadratic time on a long run of accents. */
  if (strlen (utf8) > MAX_UTF8_PER_CHARACTER * CST_NAME_SIZE)
    return fail_too_long (error);

  composed = g_utf8_normalize (utf8, -1, G_NORMALIZE_NFC);
  if (!composed)
    return cst_fail (error, CST_ERROR_REFUSED, _ ("The name is not valid UTF-8"));

  for (const char *at = composed; *at; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);
    guint8 byte = encode (c);
    char shown[8] = { 0 };

    if (byte == 0 || (drawable_only && !has_glyph (byte))) {
      g_unichar_to_utf8 (g_unichar_isprint (c) ? c : ' ', shown);
      return cst_fail (error, CST_ERROR_REFUSED, _ ("The game cannot draw “%s” (U+%04X)"), shown,
                       c);
    }
    if (length == CST_NAME_SIZE - 1)
      return fail_too_long (error);
    result.text[length++] = (char) byte;
  }

  *name = result;
  return TRUE;
}

char *
cst_name_dup (const CstName *name)
{
  GString *utf8 = g_string_new (NULL);

  for (gsize i = 0; i < CST_NAME_SIZE && name->text[i]; i++) {
    guint8 byte = (guint8) name->text[i];

    g_string_append_unichar (utf8, byte < 0x80 ? byte : upper_half[byte - 0x80]);
  }
  return g_string_free (utf8, FALSE);
}

/* Text that is pasted from a web page or a table brings spaces of other kinds with it. */
static char *
tidy (const char *utf8)
{
  GString *plain = g_string_new (NULL);

  for (const char *at = utf8; *at; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    g_string_append_unichar (plain, g_unichar_type (c) == G_UNICODE_SPACE_SEPARATOR ? ' ' : c);
  }
  g_strstrip (plain->str);
  return g_string_free (plain, FALSE);
}

gboolean
cst_name_set (CstName *name, const char *utf8, GError **error)
{
  g_autofree char *tidied = g_utf8_validate (utf8, -1, NULL) ? tidy (utf8) : g_strdup (utf8);

  if (!*tidied)
    return cst_fail (error, CST_ERROR_REFUSED,
                     _ ("A name cannot be empty: the game would show the next one instead"));

  return convert (name, tidied, TRUE, error);
}

gboolean
cst_name_set_verbatim (CstName *name, const char *utf8, GError **error)
{
  return convert (name, utf8, FALSE, error);
}
