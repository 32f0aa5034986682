core_sources += files(
  'catalog.c',
  'document.c',
  'domains.c',
  'drafts.c',
  'files.c',
  'language.c',
  'project.c',
  'sample.c',
  'saving.c',
  'slots.c',
  'titles.c',
  'watch.c',
)
