core_sources += files(
  'copies.c',
  'disk.c',
  'envelope.c',
  'installs.c',
  'journal-format.c',
  'journal.c',
  'lock.c',
  'lookup.c',
  'map-parts.c',
  'originals.c',
  'place.c',
  'role.c',
  'stage.c',
  'stored.c',
)

subdir('setup')
