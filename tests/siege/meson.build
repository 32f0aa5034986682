core_tests += [
  'siege/battle',
  'siege/damage',
  'siege/field',
  'siege/generator',
  'siege/markers',
  'siege/overlays',
  'siege/pieces',
  'siege/rules',
  'siege/selection',
  'siege/walls',
]
