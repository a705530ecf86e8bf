name: FT-1200
kind: tank
source: >-
  Weight and load points are from the rulebook's typical loads. The fuel is
  from J.D. Webster's second edition, as tabulated in Alan Watson's
  air-power-rules.
origin: rulebook
except:
  fuel: later
pounds: 2200
load points: 4
fuel: 100
