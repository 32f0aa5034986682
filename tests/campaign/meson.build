core_tests += [
  'campaign/brushes',
  'campaign/counties',
  'campaign/fix-all',
  'campaign/live',
  'campaign/objects',
  'campaign/pictures',
  'campaign/rules',
  'campaign/selection',
  'campaign/sequences',
  'campaign/symmetry',
  'campaign/tables',
]
