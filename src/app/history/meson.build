app_sources += files(
  'change-list.c',
  'history-button.c',
  'history-list.c',
)
