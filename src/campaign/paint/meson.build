core_sources += files(
  'brushes.c',
  'counties.c',
  'fields.c',
  'objects.c',
  'partners.c',
  'pictures.c',
  'placing.c',
  'scatter.c',
  'selection.c',
  'terrain.c',
)
