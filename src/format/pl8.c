#include "format/pl8.h"

#include "format/bytes.h"

enum {
  HEADER_FAMILY = 0,
  HEADER_COUNT = 2,
  HEADER_SIZE = 8,
  FAMILY_RUN_LENGTH = 1,

  ENTRY_WIDTH = 0,
  ENTRY_HEIGHT = 2,
  ENTRY_OFFSET = 4,
  ENTRY_SHAPE = 12,
  ENTRY_ROWS = 13,
  ENTRY_SIZE = 16,
};

static gsize
entry_offset (guint index)
{
  return HEADER_SIZE + (gsize) ENTRY_SIZE * index;
}

gsize
cst_pl8_table_size (guint n_frames)
{
  return entry_offset (n_frames);
}

guint
cst_pl8_count_frames (GBytes *file)
{
  const guint8 *header = g_bytes_get_region (file, HEADER_SIZE, 0, 1);
  guint count = header ? cst_read_u16 (header + HEADER_COUNT) : 0;

  return entry_offset (count) <= g_bytes_get_size (file) ? count : 0;
}

gboolean
cst_pl8_is_run_length_coded (GBytes *file)
{
  const guint8 *header = g_bytes_get_region (file, HEADER_SIZE, 0, 1);

  return header && header[HEADER_FAMILY] == FAMILY_RUN_LENGTH;
}

gboolean
cst_pl8_get_frame (GBytes *file, guint index, CstPl8Frame *frame)
{
  guint count = cst_pl8_count_frames (file);
  gsize size, start, end;
  const guint8 *entry = g_bytes_get_data (file, &size);

  if (index >= count)
    return FALSE;

  entry += entry_offset (index);
  start = MIN (cst_read_u32 (entry + ENTRY_OFFSET), size);
  end = index + 1 < count ? cst_read_u32 (entry + ENTRY_SIZE + ENTRY_OFFSET) : size;
  *frame = (CstPl8Frame){
    .width = cst_read_u16 (entry + ENTRY_WIDTH),
    .height = cst_read_u16 (entry + ENTRY_HEIGHT),
    .shape = entry[ENTRY_SHAPE],
    .overhang_rows = entry[ENTRY_ROWS],
    .offset = start,
    .span = CLAMP (end, start, size) - start,
  };
  return TRUE;
}

gboolean
cst_pl8_find_raw (GBytes *file, guint index, gsize size, gsize *offset)
{
  const guint8 *entry = g_bytes_get_region (file, ENTRY_SIZE, entry_offset (index), 1);

  if (!entry)
    return FALSE;

  *offset = cst_read_u24 (entry + ENTRY_OFFSET);
  return *offset >= entry_offset (index + 1) && g_bytes_get_region (file, size, *offset, 1);
}

GBytes *
cst_pl8_new (const guint16 (*sizes)[2], guint n_sizes, guint repeats)
{
  guint count = n_sizes * repeats;
  gsize size = entry_offset (count);
  gsize offset = size;
  guint8 *file;

  for (guint i = 0; i < n_sizes; i++)
    size += (gsize) repeats * sizes[i][0] * sizes[i][1];

  file = g_malloc0 (size);
  cst_write_u16 (file + HEADER_COUNT, (guint16) count);
  for (guint i = 0; i < count; i++) {
    const guint16 *frame = sizes[i % n_sizes];
    guint8 *entry = file + entry_offset (i);

    cst_write_u16 (entry + ENTRY_WIDTH, frame[0]);
    cst_write_u16 (entry + ENTRY_HEIGHT, frame[1]);
    cst_write_u32 (entry + ENTRY_OFFSET, (guint32) offset);
    offset += (gsize) frame[0] * frame[1];
  }
  return g_bytes_new_take (file, size);
}
