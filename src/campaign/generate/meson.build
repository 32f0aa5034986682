core_sources += files(
  'counties.c',
  'generator.c',
  'land.c',
  'landscape.c',
  'names.c',
  'options.c',
  'relief.c',
  'towns.c',
  'trace.c',
)
