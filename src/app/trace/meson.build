app_sources += files(
  'colour-list.c',
  'placer.c',
  'reference-bar.c',
  'reference.c',
  'source.c',
  'trace-dialog.c',
)
