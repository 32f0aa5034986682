core_sources += files(
  'builder.c',
  'fairness.c',
  'roads.c',
  'routes.c',
  'siting.c',
  'starts.c',
)
