core_sources += files(
  'clip-json.c',
  'dump.c',
  'file.c',
  'json-parse.c',
  'json.c',
  'png.c',
  'record-json.c',
  'transfer.c',
)
