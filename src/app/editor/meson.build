app_sources += files(
  'editor.c',
  'gesture.c',
  'look.c',
  'proposal.c',
  'settings.c',
)
