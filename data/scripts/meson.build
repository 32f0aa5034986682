# src/exchange/mods/scripts.c puts these together, and fills in each @WORD@.
script_resources = gnome.compile_resources('script-resources', 'scripts.gresource.xml',
  c_name: 'cst_scripts',
)
