core_sources += files(
  'armies.c',
  'replay.c',
  'summary.c',
  'verdict.c',
  'words.c',
)

subdir('assault')
subdir('scripts')
