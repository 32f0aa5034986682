core_sources += files(
  'armies.c',
  'listing.c',
  'properties.c',
)
