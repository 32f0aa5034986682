app_sources += files(
  'editor.c',
  'gesture.c',
  'proposal.c',
  'settings.c',
)
