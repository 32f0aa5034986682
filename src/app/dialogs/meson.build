app_sources += files(
  'chooser.c',
  'command-search.c',
  'conflict-dialog.c',
  'dialogs.c',
  'game-files.c',
  'generator-dialog.c',
  'jobs.c',
  'mod-dialog.c',
  'pack-dialog.c',
  'poster-dialog.c',
  'versions-dialog.c',
  'waiting.c',
)
