core_sources += files(
  'caches.c',
  'calendar.c',
  'cells.c',
  'geography.c',
  'realms.c',
  'survey.c',
  'units.c',
)
