app_sources += files(
  'dialogs.c',
  'game-files.c',
  'generator-dialog.c',
  'mod-dialog.c',
  'pack-dialog.c',
)
