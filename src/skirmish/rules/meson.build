core_sources += files(
  'armies.c',
  'briefing.c',
  'ground.c',
  'rules.c',
)
