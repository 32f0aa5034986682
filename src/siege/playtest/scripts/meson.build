core_sources += files(
  'attacker.c',
  'garrison.c',
  'orders.c',
)
