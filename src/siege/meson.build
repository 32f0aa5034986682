core_sources += files(
  'domain.c',
)
