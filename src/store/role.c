#include "store/role.h"

#include <glib/gi18n-lib.h>

#include "format/battle-texts.h"
#include "format/eng.h"
#include "format/error.h"
#include "format/pl8.h"
#include "format/skr.h"
#include "store/lookup.h"

#define SIEGES_SIZE (CST_N_SIEGES * offsetof (CstSiege, county_fields))
#define PLANES_PER_RECORD 2
#define LONGEST_LISTED_NAME 63

/* The county under each pixel, the picture, and three frames that the game does not read. */
static const guint16 minimap_frames[][2] = {
  { CST_MINIMAP_SIDE, CST_MINIMAP_SIDE },
  { CST_MINIMAP_SIDE, CST_MINIMAP_SIDE },
  { CST_MAP_SIDE, CST_MAP_SIDE },
  { CST_MAP_SIDE, CST_MAP_SIDE },
  { CST_LATTICE_COLUMNS, CST_LATTICE_ROWS },
};

char *
cst_minimap_file_name (guint slot)
{
  if (slot >= CST_LISTED_SLOTS)
    return NULL;

  return g_strdup_printf ("MAP%02u.PL8", slot / CST_SLOTS_PER_MINIMAP_FILE + 1);
}

gboolean
cst_slot_is_new (guint slot)
{
  return slot >= CST_FIRST_FREE_SLOT && slot <= CST_LAST_FREE_SLOT;
}

char *
cst_new_slot_describe (guint slot)
{
  g_autofree char *name = cst_minimap_file_name (slot);
  guint first = slot - slot % CST_SLOTS_PER_MINIMAP_FILE;

  return g_strdup_printf (
    _ ("The file “%s” makes the game list slots %u to %u. Those that are empty "
       "cannot be started. New slots follow from the Windows game’s code, but "
       "are untried in play."),
    name, first, first + CST_SLOTS_PER_MINIMAP_FILE - 1);
}

GBytes *
cst_minimap_file_new (void)
{
  return cst_pl8_new (minimap_frames, G_N_ELEMENTS (minimap_frames), CST_SLOTS_PER_MINIMAP_FILE);
}

GBytes *
cst_design_file_new (guint n_designs)
{
  static const guint16 frame[][2] = { { CST_CASTLE_SIDE, CST_CASTLE_SIDE } };

  return cst_pl8_new (frame, 1, PLANES_PER_RECORD * n_designs);
}

gboolean
cst_minimap_file_locate (GBytes *file, guint slot, guint plane, gsize *offset)
{
  guint first = slot % CST_SLOTS_PER_MINIMAP_FILE * G_N_ELEMENTS (minimap_frames);

  return cst_pl8_find_raw (file, first + plane, CST_MINIMAP_PIXELS, offset);
}

gboolean
cst_design_file_locate (GBytes *file, guint design, guint plane, gsize *offset)
{
  return cst_pl8_find_raw (file, PLANES_PER_RECORD * design + plane, CST_CASTLE_CELLS, offset);
}

/* Planes that overlapped each other or the table would be changed by a write to another. */
static gboolean
has_planes (GBytes *file, gboolean (*locate) (GBytes *, guint, guint, gsize *), guint n_planes,
            gsize plane_size, guint n_frames)
{
  gsize offsets[MAX (PLANES_PER_RECORD * CST_N_SKIRMISHES, CST_N_CAMPAIGN_FIELDS)];

  for (guint i = 0; i < n_planes; i++) {
    if (!locate (file, i / PLANES_PER_RECORD, i % PLANES_PER_RECORD, &offsets[i]) ||
        offsets[i] < cst_pl8_table_size (n_frames))
      return FALSE;

    for (guint other = 0; other < i; other++)
      if (MAX (offsets[i], offsets[other]) - MIN (offsets[i], offsets[other]) < plane_size)
        return FALSE;
  }
  return TRUE;
}

static gboolean
check_frames (GBytes *file, guint n_frames, GError **error)
{
  return has_planes (file, cst_design_file_locate, n_frames, CST_CASTLE_CELLS, n_frames) ||
         cst_fail (error, CST_ERROR_FORMAT,
                   _ ("Expected a table of %u frames of 80×80, in %zu bytes"), n_frames,
                   cst_pl8_table_size (n_frames) + n_frames * CST_CASTLE_CELLS);
}

static gboolean
check_castles (GBytes *file, GError **error)
{
  return check_frames (file, PLANES_PER_RECORD * CST_N_CASTLES, error);
}

static gboolean
check_skirmishes (GBytes *file, GError **error)
{
  return check_frames (file, PLANES_PER_RECORD * CST_N_SKIRMISHES, error);
}

static gboolean
check_skirmish_fields (GBytes *file, GError **error)
{
  return check_frames (file, CST_N_SKIRMISH_FIELDS, error);
}

static gboolean
check_campaign_fields (GBytes *file, GError **error)
{
  return check_frames (file, CST_N_CAMPAIGN_FIELDS, error);
}

static gboolean
check_minimaps (GBytes *file, GError **error)
{
  guint n_read = (CST_SLOTS_PER_MINIMAP_FILE - 1) * G_N_ELEMENTS (minimap_frames) + 2;

  return has_planes (file, cst_minimap_file_locate, PLANES_PER_RECORD * CST_SLOTS_PER_MINIMAP_FILE,
                     CST_MINIMAP_PIXELS, n_read) ||
         cst_fail (error, CST_ERROR_FORMAT, _ ("Expected four minimaps of 128×128"));
}

static gboolean
check_maps (GBytes *file, GError **error)
{
  gsize size = g_bytes_get_size (file);

  return (size > 0 && size % CST_MAP_RECORD_SIZE == 0) ||
         cst_fail (error, CST_ERROR_FORMAT, _ ("Expected a whole number of maps of %d bytes each"),
                   CST_MAP_RECORD_SIZE);
}

static gboolean
check_sieges (GBytes *file, GError **error)
{
  return g_bytes_get_size (file) == SIEGES_SIZE ||
         cst_fail (error, CST_ERROR_FORMAT,
                   _ ("Expected the siege damage of 16 counties, in %zu bytes"), SIEGES_SIZE);
}

static gboolean
check_save (GBytes *file, GError **error)
{
  return g_bytes_get_size (file) == CST_SAVE_SIZE ||
         cst_fail (error, CST_ERROR_FORMAT, _ ("Expected a saved game of %d bytes"), CST_SAVE_SIZE);
}

static gboolean
check_unknown (GBytes *file, GError **error)
{
  return cst_fail (error, CST_ERROR_FORMAT,
                   _ ("Expected maps (a multiple of %d bytes), siege damage (%zu bytes), a saved "
                      "game (%d bytes), field battles (%d bytes) or a PL8 file of castles"),
                   CST_MAP_RECORD_SIZE, SIEGES_SIZE, CST_SAVE_SIZE, CST_SKR_SIZE);
}

static const struct {
  const char *id;
  const char *file_name;
  const char *pattern; /* in lower case, for a role with several files */
  gboolean (*check) (GBytes *file, GError **error);
  GBytes *(*new_file) (void);
} roles[] = {
  [CST_ROLE_MAPS] = { "maps", CST_MAPS_FILE, NULL, check_maps },
  [CST_ROLE_CASTLES] = { "castles", CST_CASTLES_FILE, NULL, check_castles },
  [CST_ROLE_SKIRMISHES] = { "skirmishes", CST_SKIRMISHES_FILE, NULL, check_skirmishes },
  [CST_ROLE_FIELDS] = { "fields", NULL, "*.skr", cst_skr_validate, cst_skr_new },
  [CST_ROLE_SKIRMISH_FIELDS] = { "skirmish-fields", "batfiel2.pl8", NULL, check_skirmish_fields },
  [CST_ROLE_CAMPAIGN_FIELDS] = { "campaign-fields", "batfield.pl8", NULL, check_campaign_fields },
  [CST_ROLE_SIEGES] = { "sieges", CST_SIEGES_FILE, NULL, check_sieges },
  [CST_ROLE_SAVE] = { "save", NULL, "*.sav", check_save },
  [CST_ROLE_NAMES] = { "names", CST_NAMES_FILE, NULL, cst_eng_validate },
  [CST_ROLE_BATTLE_LIST] = { "battle-list", "BATTLES.ENG", NULL, cst_battle_list_validate },
  [CST_ROLE_TROOPS] = { "troops", "TROOPS.ENG", NULL, cst_troop_table_validate },
  [CST_ROLE_TROOPS_2] = { "troops", "TROOPS2.ENG", NULL, cst_troop_table_validate },
  [CST_ROLE_TROOPS_3] = { "troops", "TROOPS3.ENG", NULL, cst_troop_table_validate },
  [CST_ROLE_MINIMAPS] = { "minimaps", NULL, "map??.pl8", check_minimaps },
  [CST_ROLE_ART] = { "art", NULL, NULL, check_unknown },
  [CST_ROLE_UNKNOWN] = { "unknown", NULL, NULL, check_unknown },
};

const char *
cst_role_get_file_name (CstRole role)
{
  return roles[role].file_name;
}

const char *
cst_role_get_suffix (CstRole role)
{
  return strrchr (roles[role].pattern, '.');
}

const char *
cst_role_get_id (CstRole role)
{
  return roles[role].id;
}

GBytes *
cst_role_new_file (CstRole role)
{
  return roles[role].new_file ? roles[role].new_file () : NULL;
}

gboolean
cst_role_create_file (CstRole role, const char *path, GError **error)
{
  g_autoptr (GBytes) blank = cst_role_new_file (role);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *twin = cst_lookup_child (folder, name);
  g_autofree char *shown = g_filename_display_name (twin ? twin : name);

  g_return_val_if_fail (blank, FALSE);

  if (twin)
    return cst_fail (error, CST_ERROR_USAGE, _ ("There is a file called “%s” already"), shown);
  if (g_utf8_strlen (shown, -1) > LONGEST_LISTED_NAME)
    return cst_fail (error, CST_ERROR_USAGE,
                     _ ("The game would not list “%s”: a file’s name can have %d characters"),
                     shown, LONGEST_LISTED_NAME);
  return cst_file_write (path, blank, error);
}

/* Tile sheets also have ten or thirty large frames, so here the frames' own sizes count. */
static gboolean
has_square_frames (GBytes *file, guint n_frames)
{
  CstPl8Frame frame;

  return cst_pl8_count_frames (file) == n_frames && cst_pl8_get_frame (file, 0, &frame) &&
         frame.width == CST_CASTLE_SIDE && frame.height == CST_CASTLE_SIDE;
}

static CstRole
identify_contents (GBytes *file)
{
  static const CstRole by_size[] = { CST_ROLE_SAVE, CST_ROLE_SIEGES, CST_ROLE_FIELDS,
                                     CST_ROLE_MAPS };

  if (has_square_frames (file, PLANES_PER_RECORD * CST_N_CASTLES))
    return CST_ROLE_CASTLES;
  if (has_square_frames (file, PLANES_PER_RECORD * CST_N_SKIRMISHES))
    return CST_ROLE_SKIRMISHES;
  if (has_square_frames (file, CST_N_SKIRMISH_FIELDS))
    return CST_ROLE_SKIRMISH_FIELDS;
  if (has_square_frames (file, CST_N_CAMPAIGN_FIELDS))
    return CST_ROLE_CAMPAIGN_FIELDS;

  for (guint i = 0; i < G_N_ELEMENTS (by_size); i++)
    if (roles[by_size[i]].check (file, NULL))
      return by_size[i];

  return CST_ROLE_UNKNOWN;
}

gboolean
cst_role_matches (CstRole role, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  /* Network games have endings of their own. */
  if (role == CST_ROLE_SAVE)
    return cst_lookup_is_save_name (name);

  return (roles[role].file_name && g_ascii_strcasecmp (roles[role].file_name, name) == 0) ||
         (roles[role].pattern && g_pattern_match_simple (roles[role].pattern, lower));
}

CstRole
cst_role_identify (const CstStaged *file)
{
  g_autofree char *name = g_filename_display_basename (file->path);

  for (CstRole role = 0; role < CST_N_ROLES; role++)
    if (cst_role_matches (role, name))
      return role;

  return file->bytes ? identify_contents (file->bytes) : CST_ROLE_UNKNOWN;
}

gboolean
cst_role_check (CstRole role, const CstStaged *file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = NULL;

  if (file->bytes && roles[role].check (file->bytes, &cause))
    return TRUE;
  if (file->error) {
    g_propagate_error (error, g_error_copy (file->error));
    return FALSE;
  }

  name = g_filename_display_name (file->path);
  if (!cause)
    return cst_fail (error, CST_ERROR_FORMAT, _ ("“%s” is missing"), name);

  return cst_fail (error, CST_ERROR_FORMAT, _ ("“%s” has %zu bytes and cannot be used. %s"), name,
                   g_bytes_get_size (file->bytes), cause->message);
}
