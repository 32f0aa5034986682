core_sources += files(
  'armies.c',
  'lords.c',
  'setters.c',
  'terrain.c',
)
