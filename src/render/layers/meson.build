core_sources += files(
  'castle.c',
  'map.c',
  'plane.c',
  'stack.c',
)
