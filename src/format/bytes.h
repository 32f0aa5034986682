/* Little-endian integers in the game's files. Callers check the length first. */
#pragma once

#include <glib.h>

static inline guint16
cst_read_u16 (const guint8 *at)
{
  return (guint16) (at[0] | at[1] << 8);
}

static inline guint32
cst_read_u24 (const guint8 *at)
{
  return cst_read_u16 (at) | (guint32) at[2] << 16;
}

static inline guint32
cst_read_u32 (const guint8 *at)
{
  return cst_read_u24 (at) | (guint32) at[3] << 24;
}

static inline void
cst_write_u16 (guint8 *at, guint16 value)
{
  at[0] = (guint8) value;
  at[1] = (guint8) (value >> 8);
}

static inline void
cst_write_u32 (guint8 *at, guint32 value)
{
  cst_write_u16 (at, (guint16) value);
  cst_write_u16 (at + 2, (guint16) (value >> 16));
}

static inline gboolean
cst_bytes_are_zero (const guint8 *bytes, gsize size)
{
  return size == 0 || (bytes[0] == 0 && memcmp (bytes, bytes + 1, size - 1) == 0);
}
