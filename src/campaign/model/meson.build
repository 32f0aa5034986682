core_sources += files(
  'balance.c',
  'cell.c',
  'minimap.c',
  'survey.c',
  'tables.c',
  'tracts.c',
  'walk.c',
)
