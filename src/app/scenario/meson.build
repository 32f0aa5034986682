app_sources += files(
  'army-names.c',
  'lord-brushes.c',
  'remedies.c',
  'save-name.c',
  'scenario-dialog.c',
  'scenario-panel.c',
  'strength-table.c',
)
