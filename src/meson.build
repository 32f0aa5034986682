core_sources = []
subdir('format')
subdir('edit')
subdir('store')
subdir('json')
subdir('campaign')
subdir('siege')
subdir('skirmish')
subdir('project')
subdir('render')
subdir('exchange')

core_deps = [gio_dep, json_dep, cairo_dep, pixbuf_dep, png_dep, zlib_dep, archive_dep, math_dep]
core = static_library('castellan-core', core_sources,
  include_directories: includes,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_with: core,
  include_directories: includes,
  dependencies: core_deps,
)

subdir('cli')
subdir('app')

custom_target('layers',
  output: 'layers-checked',
  command: [find_program('check-layers'), '@OUTPUT@'],
  depends: [core, cli, app],
  build_by_default: true,
)
