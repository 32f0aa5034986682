project('castellan', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.castellan_editor.Castellan'

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
png_dep = dependency('libpng', version: '>= 1.6', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')
archive_dep = dependency('libarchive', version: '>= 3.6', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

# Which half of src/store is built. On Windows the program finds its files wherever it is put.
system = host_machine.system() == 'windows' ? 'windows' : 'posix'
root = system == 'windows' ? '' : get_option('prefix')

manual_dir = get_option('datadir') / 'doc' / 'castellan'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('LOCALEDIR', root / get_option('localedir'))
config.set_quoted('SCHEMADIR', root / get_option('datadir') / 'glib-2.0' / 'schemas')
config.set_quoted('MANUAL_PATH', root / manual_dir / 'manual.html')
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-DGETTEXT_PACKAGE="castellan"',
  '-DG_LOG_DOMAIN="Castellan"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    # A seed must give the same bytes on machines with and without fused multiply-add.
    '-ffp-contract=off',
  ),
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('data')
subdir('src')
subdir('po')
subdir('docs')
subdir('fuzz')
if get_option('tests')
  subdir('tests')
endif
if system == 'posix'
  subdir('bench')
endif
