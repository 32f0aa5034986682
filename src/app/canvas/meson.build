app_sources += files(
  'camera.c',
  'canvas.c',
  'guides.c',
  'input.c',
)
