core_sources += files(
  'palette.c',
  'patchwork.c',
  'placement.c',
  'plan.c',
  'sorting.c',
  'tidy.c',
  'trace.c',
)
