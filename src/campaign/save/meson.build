core_sources += files(
  'domain.c',
  'live.c',
)
