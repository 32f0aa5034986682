core_sources += script_resources
core_sources += files(
  'bundle.c',
  'changes.c',
  'folder.c',
  'readme.c',
  'scripts.c',
)
