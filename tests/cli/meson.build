cli_env = test_env
cli_env.set('CASTELLAN_CLI', cli.full_path())
cli_env.set('CASTELLAN_STAND_IN', stand_in.full_path())
shell = static_library('shell', 'run.c', dependencies: support_dep)

# On Windows, starting the game is among what test-windows.c tests.
foreach name : [system == 'windows' ? 'windows' : 'play'] + ['usage', 'properties', 'maps', 'tracing', 'castles', 'fields', 'files', 'mods', 'playtest', 'saved-games', 'game']
  program = executable('test-cli-' + name, 'test-@0@.c'.format(name),
    dependencies: support_dep,
    link_with: shell,
  )
  test(name, program, suite: 'cli', env: cli_env, depends: [cli, stand_in], protocol: 'tap', timeout: 300)
endforeach
