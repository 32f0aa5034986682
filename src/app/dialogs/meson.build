app_sources += files(
  'chooser.c',
  'dialogs.c',
  'game-files.c',
  'generator-dialog.c',
  'jobs.c',
  'mod-dialog.c',
  'pack-dialog.c',
)
