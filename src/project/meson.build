core_sources += files(
  'catalog.c',
  'document.c',
  'drafts.c',
  'files.c',
  'kinds.c',
  'language.c',
  'project.c',
  'sample.c',
  'saving.c',
  'slots.c',
  'watch.c',
)
