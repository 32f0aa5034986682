core_sources += files(
  'armies.c',
  'engines.c',
  'flag.c',
  'gates.c',
  'ground.c',
  'markers.c',
  'routes.c',
  'rules.c',
  'walls.c',
  'wards.c',
  'water.c',
)
