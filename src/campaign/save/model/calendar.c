#include "campaign/save/model/calendar.h"

void
cst_live_set_date (CstLive *live, gint32 year, gint32 season)
{
  year = CLAMP (year, 1, CST_MAX_YEAR);
  season = CLAMP (season, 1, CST_N_SEASONS);

  cst_live_set_word (live, CST_GAME_YEAR, year);
  cst_live_set_word (live, CST_GAME_LAST_YEAR, year - 1);
  cst_live_set_word (live, CST_GAME_NEXT_YEAR, year + 1);
  cst_live_set_word (live, CST_GAME_SEASON, season);
  cst_live_set_word (live, CST_GAME_LAST_SEASON, season == 1 ? CST_N_SEASONS : season - 1);
  cst_live_set_word (live, CST_GAME_NEXT_SEASON, season % CST_N_SEASONS + 1);
}
