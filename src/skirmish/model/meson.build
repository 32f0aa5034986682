core_sources += files(
  'briefing.c',
  'markers.c',
  'pictures.c',
  'plan.c',
  'terrain.c',
)
