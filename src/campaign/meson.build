
# What the game makes of a map, and maps made to suit it.
core_sources += files(
  'balance.c',
  'minimap.c',
  'tables.c',
  'walk.c',
)
