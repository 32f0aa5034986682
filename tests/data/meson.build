desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'data')

appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  # AppStream 1.0 asks for a home page, and the project has none.
  allowances = appstreamcli.version().version_compare('>= 1.0') ? ['--override=url-homepage-missing=info'] : []
  test('metainfo', appstreamcli,
    args: ['validate', '--no-net', '--explain', allowances, metainfo_file],
    suite: 'data',
  )
endif

test('packaging', executable('test-data-packaging', 'test-packaging.c', dependencies: support_dep),
  depends: [desktop_file, metainfo_file, mime_file],
  suite: 'data',
  env: test_env,
  protocol: 'tap',
)
