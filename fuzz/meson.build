# Always compiled, so that the targets keep up with the code. fuzz/run also links them.
fuzz_targets = static_library('fuzz-targets', 'game-files.c', 'main.c', 'own-files.c', 'pictures.c',
  'playtest.c', 'skirmish-files.c', 'use.c',
  dependencies: core_dep,
)

if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable('castellan-fuzz',
    link_whole: fuzz_targets,
    link_args: '-fsanitize=fuzzer',
    dependencies: core_dep,
  )
endif
