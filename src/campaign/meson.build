
# What the game makes of a map, and maps made to suit it.
core_sources += files(
  'balance.c',
  'minimap.c',
  'tables.c',
  'walk.c',
)
core_sources += files(
  'cell.c',
  'counties.c',
  'domain.c',
  'objects.c',
  'pictures.c',
)
