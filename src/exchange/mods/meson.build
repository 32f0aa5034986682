core_sources += files(
  'added.c',
  'install.c',
  'installed.c',
  'layers.c',
  'ledger.c',
  'mod-file.c',
  'mod.c',
  'plan.c',
  'slots.c',
)

subdir('export')
