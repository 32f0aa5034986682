core_tests += [
  'skirmish/generate/generator',
  'skirmish/model/plan',
  'skirmish/paint/brushes',
  'skirmish/paint/selection',
  'skirmish/rules/rules',
]
