core_sources += files(
  'battle-texts.c',
  'bitmap.c',
  'briefing.c',
  'eng.c',
  'error.c',
  'lbm.c',
  'name.c',
  'pl8.c',
  'save-game.c',
  'skr.c',
  'sprite.c',
  'troop.c',
)
