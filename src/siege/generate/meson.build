core_sources += files(
  'blueprint.c',
  'generator.c',
  'templates.c',
)
