core_sources += files(
  'domain.c',
  'kind.c',
  'live.c',
)
