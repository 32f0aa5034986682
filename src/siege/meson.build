core_sources += prefab_resources
core_sources += files(
  'domain.c',
  'inspect.c',
  'kind.c',
  'overlays.c',
)

subdir('briefing')
subdir('build')
subdir('damage')
subdir('generate')
subdir('markers')
subdir('model')
subdir('playtest')
subdir('rules')
