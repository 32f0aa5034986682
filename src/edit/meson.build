core_sources += files(
  'brush.c',
  'clip.c',
  'domain.c',
  'grid.c',
  'history.c',
  'overlay.c',
  'problem.c',
  'record.c',
  'stroke.c',
  'symmetry.c',
)
