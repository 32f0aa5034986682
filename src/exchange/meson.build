core_sources += files(
  'clip-json.c',
  'file.c',
  'json-parse.c',
  'json.c',
  'record-json.c',
  'transfer.c',
)
