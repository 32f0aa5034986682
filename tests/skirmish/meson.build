core_tests += [
  'skirmish/castles',
  'skirmish/generate/generator',
  'skirmish/model/plan',
  'skirmish/paint/brushes',
  'skirmish/paint/selection',
  'skirmish/rules/rules',
]
