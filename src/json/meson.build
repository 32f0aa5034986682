core_sources += files(
  'json.c',
  'parse.c',
  'record.c',
)
