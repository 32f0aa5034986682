core_sources += files(
  'copies.c',
  'disk.c',
  'disk-@0@.c'.format(system),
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
  'system-@0@.c'.format(system),
)

subdir('setup')
