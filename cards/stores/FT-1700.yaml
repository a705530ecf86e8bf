name: FT-1700
kind: tank
source: The rulebook's typical loads.
origin: rulebook
pounds: 3000
load points: 5
fuel: 140
