core_sources += files(
  'brushes.c',
  'domain.c',
  'inspector.c',
  'kind.c',
  'live.c',
  'overlays.c',
  'properties.c',
)

subdir('edit')
subdir('model')
subdir('new')
subdir('rules')
