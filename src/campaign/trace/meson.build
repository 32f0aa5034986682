core_sources += files(
  'palette.c',
  'patchwork.c',
  'placement.c',
  'plan.c',
  'tidy.c',
  'trace.c',
)
