validate = find_program('validate')
test('desktop-file', validate, args: desktop_file, suite: 'data')
test('metainfo', validate, args: metainfo_file, suite: 'data')

test('packaging', executable('test-data-packaging', 'test-packaging.c', dependencies: support_dep),
  depends: [desktop_file, metainfo_file, mime_file],
  suite: 'data',
  env: test_env,
  protocol: 'tap',
)
