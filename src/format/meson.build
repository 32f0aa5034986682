core_sources += files(
  'error.c',
  'name.c',
)
