app_sources += files(
  'actions.c',
  'arena.c',
  'armies-panel.c',
  'events-panel.c',
  'page.c',
  'playtest.c',
  'timeline.c',
  'verdict-panel.c',
)
