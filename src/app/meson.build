app_sources = files(
  'application.c',
)

subdir('canvas')
subdir('dialogs')
subdir('editor')
subdir('history')
subdir('mods')
subdir('panels')
subdir('playtest')
subdir('scenario')
subdir('trace')
subdir('widgets')
subdir('window')

resources = gnome.compile_resources('castellan-resources',
  meson.project_source_root() / 'ui' / 'castellan.gresource.xml',
  source_dir: ['../../ui', '../../data/icons/hicolor'],
)

# Beside the program, where it looks first, so that a build runs without being installed.
compiled_schemas = custom_target('gschemas.compiled',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', schema_dir],
  build_by_default: true,
)

app_deps = [core_dep, gtk_dep, adwaita_dep]
app_dep = declare_dependency(
  link_whole: static_library('castellan-app', app_sources, resources, dependencies: app_deps),
  dependencies: app_deps,
)

icon = []
if system == 'windows'
  icon = import('windows').compile_resources('../../windows/castellan.rc',
    depend_files: '../../windows/castellan.ico',
    include_directories: [includes, include_directories('../../windows')],
  )
endif

app = executable('castellan', 'main.c', icon,
  dependencies: app_dep,
  win_subsystem: 'windows',
  install: true,
)
