support = static_library('support', 'support.c', 'system-@0@.c'.format(system), 'project/fixture.c',
  dependencies: core_dep,
)
support_dep = declare_dependency(
  link_with: support,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

stand_in = executable('stand-in', 'stand-in.c', dependencies: gio_dep)

test_env = environment({
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  # An empty place, since GIO leaks a little when it lists some of a desktop's modules.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'suppressions=@0@:print_suppressions=0'.format(meson.current_source_dir() / 'lsan.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# A folder adds 'FOLDER/NAME' to this list for each FOLDER/test-NAME.c that needs only the core.
core_tests = []
subdir('format')
subdir('edit')
subdir('store')
subdir('campaign')
subdir('siege')
subdir('skirmish')
subdir('project')
subdir('render')
subdir('exchange')

foreach path : core_tests
  suite = path.split('/')[0]
  name = fs.name(path)
  program = executable('test-@0@-@1@'.format(suite, name), fs.parent(path) / 'test-@0@.c'.format(name),
    dependencies: support_dep,
  )
  test(name, program, suite: suite, env: test_env, protocol: 'tap', timeout: 300)
endforeach

subdir('fuzz')
subdir('cli')

# These are about the Linux desktop, and drive a window through X11.
if system == 'posix'
  subdir('data')
  subdir('app')
endif
