core_tests += [
  'campaign/brushes',
  'campaign/counties',
  'campaign/live',
  'campaign/objects',
  'campaign/pictures',
  'campaign/selection',
  'campaign/sequences',
  'campaign/symmetry',
]
