app_sources += files(
  'by-folder.c',
  'editor.c',
  'gesture.c',
  'look.c',
  'problems.c',
  'proposal.c',
  'settings.c',
)
