core_sources += files(
  'bridges.c',
  'brushes.c',
  'selection.c',
)
