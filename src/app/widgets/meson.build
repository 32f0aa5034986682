app_sources += files(
  'balance-table.c',
  'name-entry.c',
  'notices.c',
  'panel.c',
  'slot-picker.c',
  'template-picker.c',
  'template.c',
  'thumbnail.c',
  'widgets.c',
)
