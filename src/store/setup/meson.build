core_sources += files(
  'cd.c',
  'launch-run.c',
  'launch.c',
  'sandbox.c',
  'scan.c',
  'steam.c',
  'wine.c',
)
