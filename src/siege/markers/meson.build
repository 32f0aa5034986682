core_sources += files(
  'deploy.c',
  'flaws.c',
  'markers.c',
  'rehearsal.c',
  'sketch.c',
  'tools.c',
)
