app_sources += files(
  'camera.c',
  'canvas.c',
  'guides.c',
  'keys.c',
  'pointer.c',
)
