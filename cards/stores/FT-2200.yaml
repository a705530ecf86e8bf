name: FT-2200
kind: tank
source: The rulebook's typical loads.
origin: rulebook
pounds: 4000
load points: 8
fuel: 200
