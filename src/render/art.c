#include "render/sheet.h"

#include <glib/gi18n-lib.h>

#include "format/bytes.h"

#define N_SEASONS (CST_SEASON_WINTER + 1)
#define MAX_FILE_SIZE (64 << 20)
#define MAX_OVERHANG 200 /* the game draws none that is taller */
#define MAP_PALETTE "Base01.256"
#define CASTLE_PALETTE "T32_stn1.256"

static const struct {
  const char *name, *palette;
} sheets[CST_N_SHEETS] = {
  { "Base1", MAP_PALETTE },       { "Mtns1", MAP_PALETTE },       { "Roads1", MAP_PALETTE },
  { "Town1", MAP_PALETTE },       { "Castle1", MAP_PALETTE },     { "T32_wod1", CASTLE_PALETTE },
  { "T32_wod2", CASTLE_PALETTE }, { "T32_stn1", CASTLE_PALETTE }, { "T32_stn2", CASTLE_PALETTE },
  { "T32_bat1", "T32_bat1.256" },
};

typedef struct {
  char *path;
  CstSheet *sheet; /* once it has been asked for */
  gboolean is_usable;
} Source;

struct CstArt {
  char *palettes[CST_N_SHEETS];

  GMutex lock; /* over all below */
  Source sources[CST_N_SHEETS][N_SEASONS];
  gboolean has_gap;
  char *notice;
};

static gboolean
is_seasonal (CstSheetId id)
{
  return id <= CST_SHEET_CASTLE;
}

static char *
dup_file_name (CstSheetId id, CstSeason season)
{
  return is_seasonal (id) ? g_strdup_printf ("%s%c.pl8", sheets[id].name, 'a' + season)
                          : g_strconcat (sheets[id].name, ".pl8", NULL);
}

CstArt *
cst_art_new (CstProject *project)
{
  g_autoptr (CstArt) art = g_atomic_rc_box_new0 (CstArt);
  gboolean found = FALSE;

  g_mutex_init (&art->lock);
  for (CstSheetId id = 0; id < CST_N_SHEETS; id++) {
    art->palettes[id] = cst_project_locate (project, sheets[id].palette);
    for (CstSeason season = 0; season < (is_seasonal (id) ? N_SEASONS : 1); season++) {
      g_autofree char *name = dup_file_name (id, season);

      art->sources[id][season].path = cst_project_locate (project, name);
      found |= art->sources[id][season].path != NULL;
    }
  }
  return found ? g_steal_pointer (&art) : NULL;
}

CstArt *
cst_art_ref (CstArt *art)
{
  return g_atomic_rc_box_acquire (art);
}

static void
clear_frames (CstSheet *sheet)
{
  for (guint i = 0; i < CST_SHEET_FRAMES; i++)
    g_clear_pointer (&sheet->frames[i], g_free);
}

static void
clear_source (Source *source)
{
  if (source->sheet) {
    clear_frames (source->sheet);
    g_free (source->sheet->culprit);
  }
  g_free (source->sheet);
  g_free (source->path);
}

static void
clear_art (gpointer data)
{
  CstArt *art = data;

  for (CstSheetId id = 0; id < CST_N_SHEETS; id++) {
    for (CstSeason season = 0; season < N_SEASONS; season++)
      clear_source (&art->sources[id][season]);
    g_free (art->palettes[id]);
  }
  g_free (art->notice);
  g_mutex_clear (&art->lock);
}

void
cst_art_unref (CstArt *art)
{
  g_atomic_rc_box_release_full (art, clear_art);
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = path ? g_file_new_for_path (path) : NULL;
  g_autoptr (GFileInfo) info =
    file ? g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL) : NULL;

  if (!info || g_file_info_get_size (info) == 0 || g_file_info_get_size (info) > MAX_FILE_SIZE)
    return NULL;
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static CstSprite *
decode_tile (GBytes *file, guint index, gboolean is_diamond)
{
  CstSize size = is_diamond ? (CstSize){ CST_MAP_TILE_WIDTH - 2, CST_MAP_TILE_HEIGHT }
                            : (CstSize){ CST_CASTLE_TILE_SIDE, CST_CASTLE_TILE_SIDE };
  g_autofree CstSprite *sprite = NULL;
  CstPl8Frame frame;

  if (!cst_pl8_get_frame (file, index, &frame) || frame.width != size.width ||
      frame.height != size.height)
    return NULL;

  sprite = cst_sprite_decode (file, index, NULL);
  if (!sprite || cst_bytes_are_zero (sprite->pixels, (gsize) sprite->width * sprite->height))
    return NULL;

  if (sprite->overhang > MAX_OVERHANG) {
    memmove (sprite->pixels, sprite->pixels + sprite->overhang * size.width,
             (gsize) size.width * size.height);
    sprite->height = size.height;
    sprite->overhang = 0;
  }
  return g_steal_pointer (&sprite);
}

static Source *
load (CstArt *art, CstSheetId id, CstSeason season)
{
  Source *source = &art->sources[id][season];
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GBytes) palette = NULL;
  guint n_found = 0;

  if (source->sheet)
    return source;

  source->sheet = g_new0 (CstSheet, 1);
  file = read_file (source->path);
  palette = read_file (art->palettes[id]);
  if (file && !(palette && cst_palette_decode (palette, source->sheet->palette, NULL))) {
    source->sheet->culprit = g_strdup (sheets[id].palette);
    return source;
  }
  source->sheet->culprit = dup_file_name (id, season);
  if (!file)
    return source;

  for (guint i = 0; i < CST_SHEET_FRAMES; i++) {
    source->sheet->frames[i] = decode_tile (file, i, is_seasonal (id));
    n_found += source->sheet->frames[i] != NULL;
  }

  /* A castle's frames are parts of one picture. With most of it gone, the rest is not to be
   * trusted. */
  source->is_usable = n_found > (is_seasonal (id) ? 0 : cst_pl8_count_frames (file) / 2);
  if (!source->is_usable)
    clear_frames (source->sheet);
  return source;
}

const CstSheet *
cst_art_get_sheet (CstArt *art, CstSheetId id, CstSeason season)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&art->lock);
  const Source *source = load (art, id, season);

  return source->is_usable ? source->sheet : load (art, id, CST_SEASON_SPRING)->sheet;
}

void
cst_art_report_gap (CstArt *art, const CstSheet *sheet)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&art->lock);

  if (art->has_gap)
    return;

  art->has_gap = TRUE;
  art->notice = g_strdup_printf (
    _ ("Some game art is missing or damaged (%s), so built-in art stands in"), sheet->culprit);
}

char *
cst_art_take_notice (CstArt *art)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&art->lock);

  return g_steal_pointer (&art->notice);
}
