site_name: Boonbook
site_description: Tabletop rules to read, print and roll, all from one source.
docs_dir: content

theme:
  name: material

plugins:
  - boonbook

extra:
  systems: [twe-epic, twe-personal, mass-combat, house-warfare, rocky-combat]
