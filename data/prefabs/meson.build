# prefab.c calls cst_prefabs_get_resource(), which is what pulls this out of the static library.
prefab_resources = gnome.compile_resources('prefab-resources', 'prefabs.gresource.xml',
  c_name: 'cst_prefabs',
)
