#include "format/save-game.h"

#include "format/save.h"

#define ID_LENGTH 16

#define FIRST_TURN_CENSUS 209952
#define FIELD_BATTLE_ORDER 266464
#define OPENING_DRAWS 266796

static const struct {
  gsize offset, size;
} settled[] = {
  { CST_SAVE_MAP_SLOT, 4 },
  { FIRST_TURN_CENSUS, 128 },
  { FIELD_BATTLE_ORDER, 48 },
  { OPENING_DRAWS, 48 },
};

char *
cst_save_dup_game_id (GBytes *save)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  if (!save)
    return g_strdup ("");

  for (guint i = 0; i < G_N_ELEMENTS (settled); i++)
    g_checksum_update (sum, g_bytes_get_region (save, 1, settled[i].offset, settled[i].size),
                       (gssize) settled[i].size);
  return g_strndup (g_checksum_get_string (sum), ID_LENGTH);
}

gboolean
cst_save_is_same_game (GBytes *save, GBytes *other)
{
  g_autofree char *id = cst_save_dup_game_id (save);
  g_autofree char *other_id = cst_save_dup_game_id (other);

  return g_str_equal (id, other_id);
}
