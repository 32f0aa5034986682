core_tests += ['exchange/every-kind', 'exchange/json', 'exchange/samples', 'exchange/tiled']
foreach name : ['added', 'installed', 'mods', 'zip']
  core_tests += 'exchange/mods/' + name
endforeach
