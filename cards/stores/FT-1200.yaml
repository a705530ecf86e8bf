name: FT-1200
kind: tank
source: The rulebook's typical loads.
origin: rulebook
pounds: 2200
load points: 4
fuel: 100
