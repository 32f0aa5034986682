core_sources += files(
  'art.c',
  'atlas.c',
  'cache.c',
  'compose.c',
  'look.c',
  'painters.c',
  'picture.c',
  'pin.c',
  'png.c',
  'poster.c',
  'raster.c',
  'scene.c',
  'sketch.c',
  'swatch.c',
  'tile.c',
)

subdir('layers')
subdir('motifs')
subdir('playtest')
