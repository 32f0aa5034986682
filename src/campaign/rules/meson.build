core_sources += files(
  'buildings.c',
  'cells.c',
  'counties.c',
  'rules.c',
  'survey.c',
  'travel.c',
)
