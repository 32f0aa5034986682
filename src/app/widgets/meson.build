app_sources += files(
  'balance-table.c',
  'choice.c',
  'line-list.c',
  'name-entry.c',
  'notices.c',
  'panel.c',
  'property-form.c',
  'slot-picker.c',
  'template-picker.c',
  'template.c',
  'thumbnail.c',
  'widgets.c',
)
