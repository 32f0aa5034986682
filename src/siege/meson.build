# What a castle means in play.
core_sources += files(
  'battle.c',
  'cell.c',
  'county.c',
  'damage.c',
  'deploy.c',
  'field.c',
  'figures.c',
  'ground.c',
  'inspect.c',
  'marker-sketch.c',
  'marker-tools.c',
  'markers.c',
  'overlays.c',
  'reach.c',
  'recover.c',
  'ring.c',
  'ruin.c',
  'salvage.c',
  'slot.c',
  'surface.c',
  'survey.c',
)

core_sources += files(
  'domain.c',
)
