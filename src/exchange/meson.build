core_sources += files(
  'bitmap-file.c',
  'clip-json.c',
  'dump.c',
  'file.c',
  'png.c',
  'restore.c',
  'stamp.c',
  'transfer.c',
  'zip.c',
)

subdir('mods')
subdir('tiled')
