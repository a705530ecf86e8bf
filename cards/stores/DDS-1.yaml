name: DDS-1
kind: ECM pod
source: >-
  European dispenser pod No. 1, from the rulebook's typical loads, stores
  table and Rule 21.D. How many decoys it holds is model-estimated from the
  internal dispensers.
origin: rulebook
except:
  decoys: estimate
pounds: 500
load points: 2
ecm: {dds: B}
decoys: 20
availability: {NATO: 7, Europe: 6, 3rd World: 4}
