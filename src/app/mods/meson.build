app_sources += files(
  'mod-dialog.c',
  'mod-jobs.c',
  'mod-row.c',
  'mods-page.c',
  'pack-dialog.c',
  'pack-memory.c',
  'words.c',
)
