translations = i18n.gettext('castellan', preset: 'glib',
  args: ['--add-location=file', '--add-comments=Translators:'])

test('translations', find_program('check'), suite: 'data')

meson.add_devenv({'TEXTDOMAINDIR': meson.current_build_dir()})
