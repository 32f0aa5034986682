app_sources += files(
  'camera.c',
  'canvas.c',
  'film.c',
  'guides.c',
  'keys.c',
  'mosaic.c',
  'pointer.c',
  'viewer.c',
)
