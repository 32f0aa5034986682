core_sources += files(
  'buildings.c',
  'country.c',
  'damage.c',
  'game.c',
  'glyph.c',
  'ground.c',
  'nature.c',
  'pen.c',
  'roofs.c',
  'walls.c',
)
