core_sources += files(
  'as-design.c',
  'battle.c',
  'county.c',
  'damage.c',
  'figures.c',
  'kind.c',
  'fit.c',
  'ruin.c',
)
