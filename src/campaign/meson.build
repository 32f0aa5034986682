core_sources += files(
  'domain.c',
  'inspector.c',
  'kind.c',
  'merchants.c',
  'overlays.c',
)

subdir('generate')
subdir('model')
subdir('paint')
subdir('populate')
subdir('rules')
subdir('save')
subdir('shape')
subdir('trace')
