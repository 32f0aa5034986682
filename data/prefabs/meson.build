# The code asks for this resource by name, since a static library's constructors are not linked.
prefab_resources = gnome.compile_resources('prefab-resources', 'prefabs.gresource.xml',
  c_name: 'cst_prefabs',
  extra_args: '--manual-register',
)
