/* Names are a head and a tail from one of a few made-up tongues, so that a map sounds like one
 * country. They keep to letters that the game can draw, and are not translated. */
#include "campaign/generate/landscape.h"
#include "campaign/paint/counties.h"

#define N_HEADS 24
#define N_TAILS 12
#define N_REALM_TAILS 4

typedef struct {
  const char *heads[N_HEADS];
  const char *tails[N_TAILS];
  const char *realm_tails[N_REALM_TAILS];
  const char *wilds;
} Tongue;

/* clang-format off */
static const Tongue tongues[] = {
  { { "Ald", "Ash", "Bram", "Cold", "Dun", "Elm", "Fen", "Gars", "Hart", "Ketter", "Lang", "Mar",
      "Nor", "Oak", "Pen", "Raven", "Sel", "Thorn", "Ul", "Wend", "Whit", "Yar", "Har", "Brack" },
    { "shire", "ford", "wick", "dale", "moor", "bury", "field", "mere", "combe", "worth", "ley",
      "wold" },
    { "mark", "land", "march", "reach" }, "The Wilds" },
  { { "Aber", "Ard", "Bal", "Caer", "Carn", "Drum", "Dun", "Glen", "Inver", "Kil", "Kin", "Llan",
      "Mor", "Pen", "Rath", "Ros", "Strath", "Tre", "Tir", "Tul", "Clon", "Lis", "Bryn", "Dal" },
    { "garrow", "moyle", "wyn", "dara", "vannon", "lough", "keld", "nessa", "brack", "cairn",
      "dovey", "gorm" },
    { "adia", "onia", "wyth", "avon" }, "The Far Moors" },
  { { "Arn", "Bjor", "Dag", "Eid", "Fal", "Grim", "Hald", "Is", "Jarl", "Kol", "Lind", "Mun",
      "Nord", "Orm", "Ravn", "Skar", "Stor", "Tor", "Ulf", "Vest", "Yng", "Hav", "Sig", "Var" },
    { "heim", "vik", "dal", "mark", "fell", "holm", "stad", "gard", "nes", "by", "lund", "vang" },
    { "land", "gard", "rike", "heim" }, "The Wastes" },
  { { "Aub", "Bel", "Cor", "Char", "Dorm", "Esp", "Ferr", "Gal", "Haut", "Jour", "Lor", "Mont",
      "Nev", "Orv", "Perr", "Quer", "Roch", "Sav", "Tour", "Val", "Verm", "Mir", "Briss", "Cler" },
    { "ac", "aine", "ennes", "igny", "ois", "ange", "elle", "erre", "oux", "ency", "ard", "ieux" },
    { "aine", "ance", "ogne", "avie" }, "The Marches" },
};
/* clang-format on */

static void
join (CstName *name, const char *head, const char *tail)
{
  g_autofree char *text = g_strconcat (head, tail, NULL);

  cst_name_set (name, text, NULL);
}

static void
shuffle (CstLandscape *landscape, const char **words, int n_words)
{
  for (int i = n_words - 1; i > 0; i--) {
    int other = cst_landscape_between (landscape, 0, i);
    const char *word = words[i];

    words[i] = words[other];
    words[other] = word;
  }
}

/* No head is used twice, so no two names are alike. */
void
cst_landscape_names (CstLandscape *landscape)
{
  Tongue tongue = tongues[cst_landscape_between (landscape, 0, G_N_ELEMENTS (tongues) - 1)];
  CstMap *map = landscape->map;

  shuffle (landscape, tongue.heads, N_HEADS);
  shuffle (landscape, tongue.tails, N_TAILS);
  shuffle (landscape, tongue.realm_tails, N_REALM_TAILS);

  if (!map->title.text[0])
    join (&map->title, tongue.heads[0], tongue.realm_tails[0]);
  cst_name_set (&map->names[0], tongue.wilds, NULL);
  for (int id = 1; id <= landscape->options.counties; id++)
    join (&map->names[id], tongue.heads[id], tongue.tails[id % N_TAILS]);
  for (int id = landscape->options.counties + 1; id <= CST_MAX_COUNTIES; id++)
    cst_map_unname_county (map, id);
}
