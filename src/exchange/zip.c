#include "exchange/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

#include "format/error.h"
#include "store/lookup.h"

#define SIGNATURE "PK"
#define MAX_FILES 1000
#define CHUNK_SIZE (64 << 10)
/* Noon of 1 January 2000. A saved game with any other time has been played. */
#define FILE_TIME 946728000

typedef struct archive Archive;
typedef struct archive_entry Entry;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Entry, archive_entry_free)

struct CstZip {
  Archive *archive;
  GByteArray *bytes;
};

/* Writing to memory fails only for want of memory. */
static void
check_written (CstZip *zip, la_ssize_t result)
{
  if (result < ARCHIVE_OK)
    g_error ("libarchive: %s", archive_error_string (zip->archive));
}

static la_ssize_t
on_written (Archive *archive, void *bytes, const void *data, size_t size)
{
  g_byte_array_append (bytes, data, size);
  return (la_ssize_t) size;
}

CstZip *
cst_zip_new (void)
{
  CstZip *zip = g_new (CstZip, 1);

  *zip = (CstZip){ archive_write_new (), g_byte_array_new () };
  check_written (zip, archive_write_set_format_zip (zip->archive));
  check_written (zip, archive_write_set_bytes_in_last_block (zip->archive, 1));
  check_written (zip, archive_write_open (zip->archive, zip->bytes, NULL, on_written, NULL));
  return zip;
}

void
cst_zip_add (CstZip *zip, const char *name, GBytes *contents)
{
  g_autoptr (Entry) entry = archive_entry_new ();
  gsize size;
  gconstpointer data = g_bytes_get_data (contents, &size);

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) size);
  archive_entry_set_mtime (entry, FILE_TIME, 0);
  check_written (zip, archive_write_header (zip->archive, entry));
  check_written (zip, archive_write_data (zip->archive, data, size));
}

GBytes *
cst_zip_end (CstZip *zip)
{
  g_autofree CstZip *ended = zip;

  check_written (ended, archive_write_close (ended->archive));
  archive_free (ended->archive);
  return g_byte_array_free_to_bytes (ended->bytes);
}

gboolean
cst_zip_recognize (GBytes *bytes)
{
  gconstpointer start = g_bytes_get_region (bytes, strlen (SIGNATURE), 0, 1);

  return start && memcmp (start, SIGNATURE, strlen (SIGNATURE)) == 0;
}

static GBytes *
fail_to_read (Archive *archive, GError **error)
{
  const char *cause = archive_error_string (archive);
  g_autofree char *shown = g_utf8_make_valid (cause ? cause : "", -1);

  cst_fail (error, CST_ERROR_FORMAT, _ ("The zip is damaged or locked: %s"), g_strchomp (shown));
  return NULL;
}

static GBytes *
read_contents (Archive *archive, gsize limit, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);
  la_ssize_t size;

  while ((size = archive_read_data (archive, chunk, CHUNK_SIZE)) > 0) {
    if (contents->len + (gsize) size > limit) {
      cst_fail (error, CST_ERROR_FORMAT, _ ("The file in the zip is over the limit of %zu MiB"),
                limit >> 20);
      return NULL;
    }
    g_byte_array_append (contents, chunk, size);
  }
  return size < 0 ? fail_to_read (archive, error)
                  : g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

/* macOS gives each file a twin of the same name in a folder of its own. A name that the locale
 * cannot spell is withheld, and might be the one. */
static gboolean
is_wanted (Entry *entry, const char *suffix)
{
  const char *name = archive_entry_pathname (entry);

  return archive_entry_filetype (entry) == AE_IFREG &&
         (!name || (cst_lookup_has_suffix (name, suffix) && !g_str_has_prefix (name, "__MACOSX/")));
}

GBytes *
cst_zip_extract (GBytes *bytes, const char *suffix, gsize limit, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  g_autoptr (GBytes) found = NULL;
  guint n_files = 0, n_wanted = 0;
  Entry *entry;
  int result;

  archive_read_support_format_zip_seekable (archive);
  result =
    archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  while (result >= ARCHIVE_WARN && n_files++ <= MAX_FILES &&
         (result = archive_read_next_header (archive, &entry)) != ARCHIVE_EOF) {
    if (result < ARCHIVE_WARN || !is_wanted (entry, suffix) || n_wanted++ > 0)
      continue;
    if (!(found = read_contents (archive, limit, error)))
      return NULL;
  }

  if (result < ARCHIVE_WARN)
    return fail_to_read (archive, error);
  if (result != ARCHIVE_EOF)
    cst_fail (error, CST_ERROR_FORMAT, _ ("The zip holds more than %d files"), MAX_FILES);
  else if (n_wanted == 0)
    cst_fail (error, CST_ERROR_FORMAT, _ ("This is a zip with no %s file in it"), suffix);
  else if (n_wanted > 1)
    cst_fail (error, CST_ERROR_FORMAT,
              _ ("This is a zip with several %s files in it. Unpack it, and choose one"), suffix);
  else
    return g_steal_pointer (&found);
  return NULL;
}
