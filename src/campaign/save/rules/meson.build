core_sources += files(
  'prospects.c',
  'realms.c',
  'rules.c',
  'units.c',
)
