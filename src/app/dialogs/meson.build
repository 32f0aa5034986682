app_sources += files(
  'chooser.c',
  'command-search.c',
  'conflict-dialog.c',
  'dialogs.c',
  'generator-dialog.c',
  'jobs.c',
  'play-dialog.c',
  'poster-dialog.c',
  'versions-dialog.c',
  'waiting.c',
)
