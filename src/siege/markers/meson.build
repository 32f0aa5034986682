core_sources += files(
  'deploy.c',
  'markers.c',
  'sketch.c',
  'tools.c',
)
