core_sources += files(
  'clip-json.c',
  'dump.c',
  'file.c',
  'json-parse.c',
  'json.c',
  'png.c',
  'record-json.c',
  'restore.c',
  'stamp.c',
  'transfer.c',
)

subdir('mods')
subdir('tiled')
