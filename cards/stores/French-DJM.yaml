name: French-DJM
kind: ECM pod
source: >-
  Scenario H-11 names its model. The load points are model-estimated from that
  scenario's total, and the weight from the pod in the Mirage IIIE's typical
  load.
origin: estimate
except:
  availability: rulebook
  ecm: rulebook
pounds: 450
load points: 1.5
ecm: {djm: C}
availability: {NATO: 4, Europe: 4, 3rd World: 2, French: 6}
