core_sources += files(
  'castle.c',
  'field.c',
  'map.c',
  'plane.c',
  'stack.c',
)
