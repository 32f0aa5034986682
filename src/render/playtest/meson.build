core_sources += files(
  'cast.c',
  'engines.c',
  'marks.c',
  'parts.c',
  'soldiers.c',
  'tableau.c',
)
