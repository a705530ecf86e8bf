name: DDS-2
kind: ECM pod
source: >-
  European dispenser pod No. 2, from the rulebook's typical loads, stores
  table and Rule 21.D. How many decoys it holds is model-estimated from the
  internal dispensers.
origin: rulebook
except:
  decoys: estimate
pounds: 350
load points: 1.5
ecm: {dds: B}
decoys: 20
availability: {NATO: 6, Europe: 4, 3rd World: 3}
