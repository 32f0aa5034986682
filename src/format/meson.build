core_sources += files(
  'eng.c',
  'error.c',
  'name.c',
  'pl8.c',
  'sprite.c',
  'troop.c',
)
