core_sources += files(
  'file.c',
  'land.c',
  'scenario.c',
  'world.c',
)
