core_tests += [
  'project/conflicts',
  'project/drafts',
  'project/folders',
  'project/model',
  'project/opening',
  'project/saving',
  'project/versions',
  'project/watch',
]

# faults.c replaces functions of the C library, so no other test may link it.
if system == 'posix'
  test('transactions',
    executable('test-project-transactions', 'test-transactions.c', 'faults.c',
      dependencies: support_dep,
    ),
    suite: 'project',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endif
