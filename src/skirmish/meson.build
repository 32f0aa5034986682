core_sources += files(
  'domain.c',
  'kind.c',
  'overlays.c',
)

subdir('generate')
subdir('model')
subdir('paint')
subdir('rules')
