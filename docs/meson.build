# What Help opens. It is one file, because a sandbox hands the browser only one.
python = import('python').find_installation(modules: ['markdown'], required: get_option('manual'))

if python.found()
  manual = custom_target('manual',
    input: 'make-manual.py',
    output: 'manual.html',
    depfile: 'manual.d',
    command: [python, '@INPUT@', '@OUTPUT@', '@DEPFILE@'],
    install: true,
    install_dir: manual_dir,
  )
  meson.add_devenv({'CASTELLAN_MANUAL': manual.full_path()})
endif

test('manual-links', import('python').find_installation(), args: files('check-links.py'), suite: 'data')
