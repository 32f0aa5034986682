core_tests += [
  'siege/build/pieces',
  'siege/build/selection',
  'siege/build/walls',
  'siege/damage/battle',
  'siege/damage/damage',
  'siege/generate/assaults',
  'siege/generate/generator',
  'siege/markers/markers',
  'siege/model/battlefield',
  'siege/overlays',
  'siege/rules/rules',
  'siege/rules/stalls',
]
