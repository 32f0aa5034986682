core_sources += files(
  'even.c',
  'halves.c',
  'mend.c',
  'split.c',
)
