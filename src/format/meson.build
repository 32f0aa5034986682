core_sources += files(
  'battle-texts.c',
  'briefing.c',
  'eng.c',
  'error.c',
  'name.c',
  'pl8.c',
  'skr.c',
  'sprite.c',
  'troop.c',
)
