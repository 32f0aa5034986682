/* What libFuzzer calls. FUZZ_TARGET names the target, and FUZZ_FOLDER an empty folder. */
#include "fuzz.h"

#include <locale.h>

#define MAX_BURST_BITS 9
#define MAX_RUN_BITS 8

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
gsize LLVMFuzzerCustomMutator (guint8 *data, gsize size, gsize max_size, guint seed);
gsize LLVMFuzzerMutate (guint8 *data, gsize size, gsize max_size);

typedef enum {
  SHAPE_FREE,  /* any length will parse */
  SHAPE_FIXED, /* nearly every other length is refused at once */
  SHAPE_TEXT,  /* long JSON, mostly of numbers */
} Shape;

typedef struct {
  const char *name;
  void (*run) (GBytes *input);
  Shape shape;
} Target;

static const Target targets[] = {
  { "map", fuzz_map, SHAPE_FIXED },
  { "castle", fuzz_castle, SHAPE_FIXED },
  { "save", fuzz_save, SHAPE_FIXED },
  { "pl8", fuzz_pl8, SHAPE_FREE },
  { "eng", fuzz_eng, SHAPE_FREE },
  { "record", fuzz_record, SHAPE_TEXT },
  { "mod", fuzz_mod, SHAPE_TEXT },
  { "tiled", fuzz_tiled, SHAPE_TEXT },
  { "journal", fuzz_journal, SHAPE_FREE },
  { "skr", fuzz_skr, SHAPE_FIXED },
  { "fields", fuzz_fields, SHAPE_FIXED },
  { "battles", fuzz_battles, SHAPE_FREE },
  { "troops", fuzz_troops, SHAPE_FREE },
  { "lbm", fuzz_lbm, SHAPE_FREE },
  { "picture", fuzz_picture, SHAPE_FREE },
  { "ledger", fuzz_ledger, SHAPE_FIXED },
  { "playtest", fuzz_playtest, SHAPE_FIXED },
};

static const Target *target;

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  setlocale (LC_ALL, "");
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_strcmp0 (targets[i].name, g_getenv ("FUZZ_TARGET")) == 0)
      target = &targets[i];

  if (!target || !fuzz_get_folder ())
    g_error ("Start this program through fuzz/run");
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->run (input);
  return 0;
}

/* Small numbers are as likely as large ones. */
static gsize
roll_size (GRand *random, int max_bits)
{
  return 1 + g_rand_int (random) % (1u << g_rand_int_range (random, 0, max_bits + 1));
}

/* Sets or copies one run of bytes. */
static void
scribble (guint8 *data, gsize size, GRand *random)
{
  gsize to = g_rand_int (random) % size, from = g_rand_int (random) % size;
  gsize wanted = roll_size (random, MAX_RUN_BITS), length = MIN (wanted, size - MAX (to, from));

  if (g_rand_boolean (random))
    memmove (data + to, data + from, length);
  else
    memset (data + to, (int) roll_size (random, 8) - 1, length);
}

/* Changes a digit that does not begin a number, which leaves JSON well formed. */
static void
change_digit (guint8 *data, gsize size, GRand *random)
{
  for (gsize at = 1 + g_rand_int (random) % size; at < size; at++) {
    if (g_ascii_isdigit (data[at]) && g_ascii_isxdigit (data[at - 1])) {
      data[at] = '0' + g_rand_int_range (random, 0, 10);
      return;
    }
  }
}

/* libFuzzer changes a few bytes at a time, and often the length. That tests the parser, but would
 * seldom get a large record through it, so half the mutations are bursts that keep the shape. */
gsize
LLVMFuzzerCustomMutator (guint8 *data, gsize size, gsize max_size, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  if (size == 0 || target->shape == SHAPE_FREE || g_rand_boolean (random))
    return LLVMFuzzerMutate (data, size, max_size);

  for (gsize n = roll_size (random, MAX_BURST_BITS); n > 0; n--)
    (target->shape == SHAPE_FIXED ? scribble : change_digit) (data, size, random);
  return size;
}
