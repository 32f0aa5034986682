app_sources += files(
  'balance-table.c',
  'name-entry.c',
  'panel.c',
  'slot-picker.c',
  'template-picker.c',
  'thumbnail.c',
  'widgets.c',
)
