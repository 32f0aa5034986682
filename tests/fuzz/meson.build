foreach name : ['findings', 'playtest']
  program = executable('test-fuzz-' + name, 'test-@0@.c'.format(name),
    link_with: fuzz_targets,
    dependencies: support_dep,
  )
  test(name, program, suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 300)
endforeach
