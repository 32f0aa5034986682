/* The frame table of a PL8 file, which holds tile sheets, castles and minimaps alike. */
#pragma once

#include <glib.h>

typedef enum {
  CST_PL8_RECTANGLE,
  CST_PL8_DIAMOND,
  CST_PL8_DIAMOND_OVERHANG,
  CST_PL8_DIAMOND_LEFT,
  CST_PL8_DIAMOND_RIGHT,
} CstPl8Shape;

typedef struct {
  guint16 width, height; /* the height leaves out the overhang */
  guint8 shape;          /* a CstPl8Shape, unless the file is damaged */
  guint8 overhang_rows;

  /* The frame's bytes, up to the next frame or the end of the file. Always inside the file: the
   * span is 0 when the table points elsewhere. */
  gsize offset, span;
} CstPl8Frame;

/* The bytes that the header and a table of @n_frames take. */
gsize cst_pl8_table_size (guint n_frames);
/* 0 when the file is too short for the table that its header announces. */
guint cst_pl8_count_frames (GBytes *file);
/* What the header claims; one of the game's fonts claims it wrongly. */
gboolean cst_pl8_is_run_length_coded (GBytes *file);
/* FALSE when there is no such frame. */
gboolean cst_pl8_get_frame (GBytes *file, guint index, CstPl8Frame *frame);

/* Where the game would read @size raw bytes of a frame. Like the game, this looks at nothing but
 * the frame's offset. FALSE when those bytes would lie in the table or outside the file. */
gboolean cst_pl8_find_raw (GBytes *file, guint index, gsize size, gsize *offset);

/* A new file of blank rectangles: @repeats times the @n_sizes pairs of width and height. */
GBytes *cst_pl8_new (const guint16 (*sizes)[2], guint n_sizes, guint repeats);
