
# What the game makes of a map, and maps made to suit it.
core_sources += files(
  'balance.c',
  'builder.c',
  'minimap.c',
  'overlays.c',
  'roads.c',
  'routes.c',
  'rules-buildings.c',
  'rules-cells.c',
  'rules-counties.c',
  'rules-travel.c',
  'rules.c',
  'sites.c',
  'starts.c',
  'survey.c',
  'tables.c',
  'tracts.c',
  'walk.c',
)

# Editing a map or a running campaign.
core_sources += files(
  'brushes.c',
  'cell.c',
  'counties.c',
  'domain.c',
  'inspector.c',
  'live.c',
  'live-domain.c',
  'objects.c',
  'partners.c',
  'pictures.c',
  'placing.c',
  'selection.c',
  'terrain.c',
)
