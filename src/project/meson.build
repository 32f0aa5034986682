core_sources += files(
  'catalog.c',
  'document.c',
  'domains.c',
  'files.c',
  'project.c',
  'restore.c',
  'saving.c',
  'titles.c',
)
