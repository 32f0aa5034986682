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

# How a castle is built.
core_sources += prefab_resources
core_sources += files(
  'building.c',
  'domain.c',
  'facing.c',
  'pieces.c',
  'placement.c',
  'prefab.c',
  'rebuild.c',
  'selection.c',
  'site.c',
  'stairs.c',
  'wall-plan.c',
  'walls.c',
)
