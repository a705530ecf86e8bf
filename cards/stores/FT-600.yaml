name: FT-600
kind: tank
source: The rulebook's typical loads.
origin: rulebook
pounds: 1100
load points: 3
fuel: 50
