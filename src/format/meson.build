core_sources += files(
  'error.c',
  'name.c',
  'pl8.c',
)
