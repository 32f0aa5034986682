app_sources += files(
  'editor.c',
  'gesture.c',
  'look.c',
  'problems.c',
  'proposal.c',
  'settings.c',
)
