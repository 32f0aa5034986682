core_sources += files(
  'coast.c',
  'counties.c',
  'generator.c',
  'land.c',
  'landscape.c',
  'names.c',
  'options.c',
  'populate.c',
  'relief.c',
  'settlement.c',
  'towns.c',
)
