app_sources += files(
  'camera.c',
  'canvas.c',
  'guides.c',
  'keys.c',
  'mosaic.c',
  'pointer.c',
)
