/* The fourteen invariants of docs/reference/formats/saves.md, checked on the bytes of a file. It
 * shares no code and no name with src/, so that the two can disagree. */
#pragma once

#include <glib.h>
#include <string.h>

#define NEED(...)                                                                                  \
  if (!(__VA_ARGS__))                                                                              \
  return FALSE

#define REALM(n) (s + 84232 + 352 * (n))
#define COUNTY(n) (s + 86344 + 768 * (n))
#define UNIT(n) (s + 99400 + 420 * (n))
#define BAND(n) (s + 162820 + 20 * (n))
#define N_COUNTIES i32 (s + 262904)
#define IN_PLAY(n) ((n) >= 1 && (n) <= 5 && REALM (n)[4])
#define IS_ARMY(n) (UNIT (n)[0] && UNIT (n)[8] == 1)

typedef const guint8 *Save;

static int
i16 (const guint8 *at)
{
  return (gint16) (at[0] | at[1] << 8);
}

static int
i32 (const guint8 *at)
{
  return i16 (at + 2) * 65536 + (at[0] | at[1] << 8);
}

static int
count_held (Save s, int realm)
{
  int count = 0;

  for (int c = 1; c <= N_COUNTIES; c++)
    count += COUNTY (c)[5] == realm;
  return count;
}

static gboolean
dates (Save s)
{
  int year = i32 (s + 262676), season = i32 (s + 262688);

  NEED (i32 (s + 262680) == year - 1 && i32 (s + 262684) == year + 1);
  NEED (season >= 1 && season <= 4 && i32 (s + 262692) == (season + 2) % 4 + 1 &&
        i32 (s + 262696) == season % 4 + 1);
  NEED (i32 (s + 262880) >= 1 && i32 (s + 262880) <= N_COUNTIES);
  return i32 (s + 262912) >= 1 && i32 (s + 262912) <= N_COUNTIES;
}

static gboolean
lords (Save s)
{
  static const guint8 pens[][2] = { { 14, 15 }, { 251, 13 }, { 58, 32 }, { 5, 253 }, { 4, 240 } };
  guint colours = 0, characters = 0;

  NEED (IN_PLAY (i32 (s + 262884)));
  for (int r = 1; r <= 5; r++) {
    int things = count_held (s, r), colour = REALM (r)[0x0A];

    for (int u = 1; u <= 150; u++)
      things += IS_ARMY (u) && UNIT (u)[0] == r;
    NEED (IN_PLAY (r) == (things > 0));
    if (!IN_PLAY (r))
      continue;
    NEED (REALM (r)[5] == (r == i32 (s + 262884)) && REALM (r)[5] == (REALM (r)[7] == 0));
    NEED (colour >= 1 && colour <= 5 && memcmp (REALM (r) + 8, pens[colour - 1], 2) == 0);
    NEED (REALM (r)[7] <= 4 && !(colours >> colour & 1) && !(characters >> REALM (r)[7] & 1));
    colours |= 1 << colour;
    characters |= 1 << REALM (r)[7];
  }
  return TRUE;
}

static gboolean
alliances (Save s)
{
  for (int r = 1; r <= 5; r++) {
    int ally = REALM (r)[0x81];

    NEED (!IN_PLAY (r) || !ally || (ally != r && IN_PLAY (ally) && REALM (ally)[0x81] == r));
    for (int k = 1; IN_PLAY (r) && k <= 5; k++)
      NEED (REALM (r)[0x84 + 16 * k + 1] == (k == ally));
  }
  return TRUE;
}

static gboolean
owners (Save s)
{
  for (int c = 1; c <= N_COUNTIES; c++) {
    const guint8 *county = COUNTY (c);

    NEED (county[5] ? IN_PLAY (county[5]) && county[7] == REALM (county[5])[0x0A]
                    : !county[7] && !county[0x1B0]);
    for (int j = 0; j < 4; j++)
      NEED (county[5] || !county[0x297 + 24 * j]);
    NEED (county[0x0B] <= 100 && county[0x0C] <= 100 && county[0x20] <= 4 && county[0xB9] <= 50);
    NEED (county[0x15E] <= 5 && county[0x1C0] <= 5 && county[0x290] <= 5);
    NEED (i32 (county + 0x24) >= 0 && i32 (county + 0x224) >= 0 && i32 (county + 0x250) >= 0);
  }
  return TRUE;
}

static gboolean
castles (Save s)
{
  static const int parts[][2] = { { 0, 0 }, { 8, 2 }, { 512, 1 }, { 520, 3 } };

  for (int c = 1; c <= N_COUNTIES; c++) {
    int level = COUNTY (c)[0x1C0];
    int lower = COUNTY (c)[0x1C3] ? (COUNTY (c)[0x1C4] < 50 ? 40 : 20) : 0;

    for (int p = 0; p < 4; p++) {
      const guint8 *cell = s + i32 (COUNTY (c) + 0x78) + parts[p][0];

      NEED (cell[0] == 20 + level && cell[1] & 0x80 && cell[2] >> 7 == (p == 0));
      NEED (level ? (cell[2] & 0x1C) == 16 && cell[3] == 76 + 4 * level + parts[p][1] - lower
                  : (cell[2] & 0x1C) == (cell[1] & 2 ? 8 : 0) && cell[3] == cell[6]);
    }
  }
  return TRUE;
}

static gboolean
garrisons (Save s)
{
  static const int room[] = { 0, 150, 200, 200, 400, 600 };

  for (int c = 1; c <= N_COUNTIES; c++) {
    int u = i32 (COUNTY (c) + 0x1BC);

    NEED (!u || (IS_ARMY (u) && UNIT (u)[0x198] == c && UNIT (u)[0] == COUNTY (c)[5]));
    NEED (!u || (i32 (UNIT (u) + 0x0C) == i32 (COUNTY (c) + 0x78) &&
                 i32 (UNIT (u) + 0x168) <= room[COUNTY (c)[0x1C0]]));
  }
  for (int u = 1; u <= 150; u++) {
    const guint8 *unit = UNIT (u);

    NEED (!unit[0x198] || i32 (COUNTY (unit[0x198]) + 0x1BC) == u);
    NEED (!unit[0x199] || UNIT (i32 (COUNTY (unit[0x199]) + 0x1BC))[0x19A] == u);
    NEED (!unit[0x19A] || (unit[0x198] && UNIT (unit[0x19A])[0x199] == unit[0x198]));
  }
  return TRUE;
}

static gboolean
places (Save s)
{
  int in_the_open = 0, listed = 0;

  for (int u = 1; u <= 150; u++) {
    const guint8 *unit = UNIT (u);
    int offset = 8 * (64 * unit[0x0B] + unit[0x0A]);

    if (!unit[0])
      continue;
    NEED (unit[0x0A] < 64 && unit[0x0B] < 64 && i32 (unit + 0x0C) == offset);
    NEED (!(s[offset + 1] & 0x0C) && unit[0x10] == s[offset + 7] && unit[0x10] <= N_COUNTIES);
    in_the_open += !unit[0x198];
  }
  for (int offset = 0; offset < 32768; offset += 8)
    for (int u = s[offset + 5]; u; u = i16 (UNIT (u) + 4))
      NEED (++listed <= 150 && u <= 150 && UNIT (u)[0] && !UNIT (u)[0x198] &&
            i32 (UNIT (u) + 0x0C) == offset);
  return listed == in_the_open;
}

static gboolean
men (Save s)
{
  for (int u = 1; u <= 150; u++) {
    const guint8 *unit = UNIT (u);
    int sum = unit[0x196];

    if (!IS_ARMY (u))
      continue;
    for (int t = 0; t < 7; t++)
      sum += i16 (unit + 0x16C + 2 * t);
    NEED (sum == i32 (unit + 0x168) && sum >= 1 && sum <= 1500);
    NEED (!unit[0x197] || i16 (BAND (unit[0x197])) == u);
    NEED (unit[1] == REALM (unit[0])[5] && unit[2] == REALM (unit[0])[0x0A]);
  }
  for (int b = 1; b <= 12; b++)
    NEED (!i16 (BAND (b)) || UNIT (i16 (BAND (b)))[0x197] == b);
  return TRUE;
}

static gboolean
buildings (Save s, int c)
{
  const guint8 *county = COUNTY (c);
  const guint8 *town = s + i32 (county + 0x70), *castle = s + i32 (county + 0x78);

  NEED (town[1] & 0x40 && town[4] == 0 && town[7] == c && castle[4] == 0 && castle[7] == c);
  NEED (8 * (64 * county[0x6D] + county[0x6C]) == i32 (county + 0x70) + 520);
  NEED (8 * (64 * county[0x75] + county[0x74]) == i32 (county + 0x78));
  for (int j = 0; j < 4; j++) {
    const guint8 *village = s + i32 (county + 0x80 + 4 * j);
    const guint8 *site = s + i32 (county + 0x298 + 24 * j);

    NEED (village[7] == c && !(village[1] & ~0x12));
    NEED (village[1] & 0x10 ? (village[2] & 0x1C) == 12 : village[3] == village[6]);
    NEED (county[0x295 + 24 * j] ? site[7] == c && site[1] & 0x80 : site == s);
  }
  return TRUE;
}

static gboolean
geography (Save s)
{
  guint touching[256] = { 0 };
  int highest = 0;

  for (int cell = 0; cell < 4096; cell++) {
    int own = s[8 * cell + 7];
    int others[] = { cell % 64 ? s[8 * cell - 1] : 0, cell >= 64 ? s[8 * cell - 505] : 0 };

    highest = own <= 16 ? MAX (highest, own) : highest;
    for (int i = 0; i < 2; i++) {
      if (own && own <= 16 && others[i] && others[i] <= 16 && others[i] != own) {
        touching[own] |= 1 << others[i];
        touching[others[i]] |= 1 << own;
      }
    }
  }
  NEED (highest == N_COUNTIES);
  for (int c = 1; c <= N_COUNTIES; c++) {
    for (int i = 0; i < COUNTY (c)[0x5A]; i++)
      touching[c] ^= 1 << COUNTY (c)[0x5C + i];
    NEED (touching[c] == 0 && buildings (s, c));
  }
  return TRUE;
}

static gboolean
counts (Save s)
{
  int fields[256] = { 0 };

  for (int offset = 0; offset < 32768; offset += 8)
    fields[s[offset + 7]] += s[offset + 1] >> 5 & 1;
  for (int c = 1; c <= N_COUNTIES; c++)
    NEED (fields[c] <= 20 && COUNTY (c)[0x205] == fields[c] && COUNTY (c)[0x15A] < fields[c] &&
          COUNTY (c)[0x15B] < fields[c]);
  for (int u = 1; u <= 150; u++)
    NEED ((UNIT (u)[0] && UNIT (u)[8] == 3) == (u <= i32 (s + 262908)));
  return TRUE;
}

static gboolean
totals (Save s)
{
  int rivals = 0;

  for (int r = 1; r <= 5; r++) {
    int rate = REALM (r)[5] ? 4 : (int[]){ 3, 5, 10, 10 }[i32 (s + 262648)], wages = 0;

    if (!IN_PLAY (r))
      continue;
    rivals += !REALM (r)[5];
    for (int u = 1; u <= 150; u++) {
      if (IS_ARMY (u) && UNIT (u)[0] == r) {
        NEED (i32 (UNIT (u) + 0x15C) == i32 (UNIT (u) + 0x168) / rate);
        wages += i32 (UNIT (u) + 0x15C);
      }
    }
    NEED (REALM (r)[0x29] == count_held (s, r) && REALM (r)[0x2A] >= REALM (r)[0x29]);
    NEED (i32 (REALM (r) + 0xFC) == wages);
  }
  return rivals == i32 (s + 264664);
}

static gboolean
farm (Save s, int c)
{
  const guint8 *county = COUNTY (c), *list = s + 261288 + 80 * c;
  int cattle = i32 (county + 0x250), each = county[0x200] ? cattle / county[0x200] : 99;
  int census[5] = { 0 };

  for (int i = 0; i < 20; i++) {
    int offset = i32 (list + 4 * i), state = s[offset];

    NEED (i < county[0x205] ? s[offset + 1] & 0x20 && s[offset + 7] == c : !offset);
    if (!offset)
      continue;
    NEED (i == 0 || offset > i32 (list + 4 * i - 4));
    census[state < 2 ? state : state <= 14 ? 2 : state <= 22 ? 3 : 4]++;
    NEED (state < 19 || state > 22 || state == (!cattle ? 19 : 20 + (each > 10) + (each > 20)));
  }
  NEED (county[0x203] == census[0] && county[0x1FF] == census[1] && county[0x201] == census[2] &&
        county[0x200] == census[3] && county[0x204] == census[4]);
  for (int j = 0; j < 4; j++)
    NEED (!county[0x295 + 24 * j] || county[0x296 + 24 * j] ||
          s[i32 (county + 0x298 + 24 * j)] == (int[]){ 10, 1, 7, 4 }[j] + county[0x297 + 24 * j]);
  return i32 (county + 0x25C) == 10 * (1 + (each > 10) + (each > 20) + (each > 30));
}

static gboolean
farms (Save s)
{
  for (int c = 1; c <= N_COUNTIES; c++)
    NEED (farm (s, c));
  return TRUE;
}

static gboolean
people (Save s)
{
  for (int c = 1; c <= N_COUNTIES; c++) {
    const guint8 *county = COUNTY (c);
    int health = county[0x0B], workers = 0;

    for (int job = 0; job < 9; job++) {
      NEED (i32 (county + 0xC4 + 12 * job) >= 0);
      workers += i32 (county + 0xC4 + 12 * job);
    }
    NEED (county[9] == (health >= 10) + (health >= 35) + (health >= 65) + (health >= 90));
    NEED (i32 (county + 0x180) == i32 (county + 0x224) &&
          i32 (county + 0x184) == i32 (county + 0x250));
    NEED (workers == i32 (county + 0x24));
  }
  return TRUE;
}

static gboolean
troops (Save s)
{
  int sums[17][2] = { 0 };

  for (int u = 1; u <= 150; u++) {
    const guint8 *unit = UNIT (u);
    int owner = COUNTY (unit[0x10])[5];

    if (unit[0] && unit[8] <= 2 && !unit[0x198])
      sums[unit[0x10]][!owner || (unit[0] != owner && unit[0] != REALM (owner)[0x81])] +=
        i32 (unit + 0x168);
  }
  for (int c = 1; c <= N_COUNTIES; c++)
    NEED (i32 (COUNTY (c) + 0x198) == sums[c][0] && i32 (COUNTY (c) + 0x19C) == sums[c][1]);
  return TRUE;
}

/* The number of the first invariant that @save breaks, or 0. */
static inline int
first_broken_invariant (GBytes *save)
{
  static gboolean (*const invariants[]) (Save) = {
    dates, lords,     alliances, owners, castles, garrisons, places,
    men,   geography, counts,    totals, farms,   people,    troops,
  };

  for (guint i = 0; i < G_N_ELEMENTS (invariants); i++)
    if (!invariants[i](g_bytes_get_data (save, NULL)))
      return (int) i + 1;

  return 0;
}
