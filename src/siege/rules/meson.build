core_sources += files(
  'flag.c',
  'gates.c',
  'ground.c',
  'markers.c',
  'rules.c',
  'walls.c',
)
