name: DDS-3
kind: ECM pod
source: >-
  European dispenser pod No. 3. The rulebook gives its availability and rate
  of dropping; the rest is model-estimated as a larger DDS-1.
origin: estimate
except:
  availability: rulebook
  ecm: rulebook
pounds: 600
load points: 2
ecm: {dds: B}
decoys: 30
availability: {NATO: 3, Europe: 3, 3rd World: 2}
