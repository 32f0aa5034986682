core_sources += files(
  'builder.c',
  'roads.c',
  'routes.c',
  'siting.c',
  'starts.c',
)
