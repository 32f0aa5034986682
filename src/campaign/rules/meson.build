core_sources += files(
  'buildings.c',
  'cells.c',
  'counties.c',
  'pieces.c',
  'rules.c',
  'survey.c',
  'travel.c',
)
