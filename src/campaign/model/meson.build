core_sources += files(
  'balance.c',
  'cell.c',
  'minimap.c',
  'tables.c',
  'tracts.c',
  'walk.c',
)
