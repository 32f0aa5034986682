# What a castle means in play.
core_sources += files(
  'battle.c',
  'cell.c',
  'damage.c',
  'field.c',
  'ground.c',
  'inspect.c',
  'markers.c',
  'recover.c',
  'slot.c',
  'surface.c',
)

core_sources += files(
  'domain.c',
)
