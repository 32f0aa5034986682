core_sources += files(
  'brushes.c',
  'counties.c',
  'objects.c',
  'partners.c',
  'pictures.c',
  'placing.c',
  'selection.c',
  'terrain.c',
)
