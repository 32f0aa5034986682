core_sources += files(
  'files.c',
  'install.c',
  'layers.c',
  'mod.c',
)
