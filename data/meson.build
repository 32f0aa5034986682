datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

subdir('prefabs')
subdir('scripts')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

schema_dir = meson.current_source_dir() / 'schemas'
schema = files('schemas' / app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

configure_file(
  input: 'castellan-cli.1.in',
  output: 'castellan-cli.1',
  configuration: {'VERSION': meson.project_version()},
  install_dir: get_option('mandir') / 'man1',
)

install_subdir('icons', install_dir: datadir)
install_data(meson.project_source_root() / 'LICENSE', install_dir: datadir / 'licenses' / app_id)

# A system that lacks one of these tools has no such cache to refresh.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
