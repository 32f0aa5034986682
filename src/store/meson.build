core_sources += files(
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
)

subdir('setup')
