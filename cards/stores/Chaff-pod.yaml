name: Chaff-pod
kind: ECM pod
source: >-
  The European chaff pod. The rulebook gives its availability and rate of
  dropping; the rest is model-estimated from the DDS-1.
origin: estimate
except:
  availability: rulebook
  ecm: rulebook
pounds: 400
load points: 1.5
ecm: {dds: B}
decoys: 30
chaff only: yes
availability: {NATO: 8, Europe: 7, Warsaw Pact: 2, 3rd World: 4}
