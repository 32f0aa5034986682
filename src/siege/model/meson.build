core_sources += files(
  'battlefield.c',
  'cell.c',
  'engine.c',
  'geometry.c',
  'ground.c',
  'muster.c',
  'reach.c',
  'ring.c',
  'slot.c',
  'surface.c',
  'survey.c',
  'undamage.c',
)
