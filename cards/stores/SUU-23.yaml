name: SUU-23
kind: gun pod
source: >-
  Weight, load points and availability are the rulebook's. The gun is from
  J.D. Webster's second edition, as tabulated in Alan Watson's
  air-power-rules.
origin: rulebook
except:
  gun: later
pounds: 1700
load points: 4
gun: {to hit: 6 4 3, rating: 6, shots: 6}
availability: {U.S.: 6, NATO: 4, Europe: 2}
