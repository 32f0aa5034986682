# Each program gets an X server of its own, without a session bus or a GPU.
on_screen = find_program('on-screen')

app_env = test_env
foreach name, value : {
  'CASTELLAN_PROGRAM': app.full_path(),
  'CASTELLAN_STAND_IN': stand_in.full_path(),
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GDK_DISABLE': 'gl,vulkan',
  'GDK_SCALE': '1',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  'TEXTDOMAINDIR': meson.project_build_root() / 'po',
}
  app_env.set(name, value)
endforeach

driver_dep = declare_dependency(
  link_whole: static_library('driver', 'chooser.c', 'driver.c', dependencies: [support_dep, app_deps]),
  link_args: '-Wl,--wrap=cst_choose_path',
  include_directories: include_directories('.'),
  dependencies: [support_dep, app_dep],
)

german_env = app_env
german_env.set('LANGUAGE', 'de')

# Each NAME is a test-NAME.c. Those that are managed get a window manager, to pass the focus about.
app_tests = [
  'access',
  'everyday',
  'fields',
  'files',
  'lists',
  'going-back',
  'mods',
  'painting',
  'panels',
  'playtest',
  'safety',
  'scenarios',
  'tracing',
  'wandering',
]
managed_tests = ['hands']

foreach name : app_tests + managed_tests
  program = executable('test-app-' + name, 'test-@0@.c'.format(name),
    dependencies: driver_dep,
  )
  test(name, on_screen,
    args: [name in managed_tests ? '--managed' : [], program],
    depends: [app, compiled_schemas, stand_in],
    env: app_env,
    priority: 1,
    protocol: 'tap',
    suite: 'app',
    timeout: 900,
  )

  if name == 'access'
    test('access-in-german', on_screen,
      args: program,
      depends: [app, compiled_schemas, translations[0]],
      env: german_env,
      protocol: 'tap',
      suite: 'app',
      timeout: 900,
    )
  endif
endforeach

# No two of the monkey's runs are alike, so a stray block at its exit could not be traced. It does
# fail when a window or its editor is not finalised.
monkey_env = app_env
monkey_env.set('ASAN_OPTIONS', 'detect_leaks=0')

test('monkey', on_screen,
  args: ['--managed', executable('test-app-monkey', 'monkey/files.c', 'monkey/search.c', 'monkey/test-monkey.c',
    dependencies: driver_dep,
  )],
  depends: [app, compiled_schemas],
  env: monkey_env,
  priority: 1,
  protocol: 'tap',
  suite: 'app',
  timeout: 2400,
)
