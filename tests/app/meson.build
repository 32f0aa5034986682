# Each program gets an X server of its own, without a window manager, a session bus or a GPU.
xvfb_run = find_program('xvfb-run', required: false, disabler: true)
xdotool = find_program('xdotool', required: false, disabler: true)

app_env = test_env
foreach name, value : {
  'CASTELLAN_PROGRAM': app.full_path(),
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

driver = static_library('driver', 'driver.c', dependencies: [support_dep, app_deps])

screen = ['--auto-servernum', '--server-args=-screen 0 1440x900x24']
german_env = app_env
german_env.set('LANGUAGE', 'de')

foreach name : ['painting', 'safety', 'panels', 'access', 'wandering']
  program = executable('test-app-' + name, 'test-@0@.c'.format(name),
    dependencies: [support_dep, app_dep],
    link_with: driver,
  )
  test(name, xvfb_run,
    args: [screen, program],
    depends: [app, compiled_schemas],
    env: app_env,
    priority: 1,
    protocol: 'tap',
    suite: 'app',
    timeout: 300,
  )

  if name == 'access'
    test('access-in-german', xvfb_run,
      args: [screen, program],
      depends: [app, compiled_schemas, translations[0]],
      env: german_env,
      protocol: 'tap',
      suite: 'app',
      timeout: 300,
    )
  endif
endforeach
