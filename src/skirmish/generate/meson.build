core_sources += files(
  'country.c',
  'generator.c',
)
