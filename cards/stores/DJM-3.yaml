name: DJM-3
kind: ECM pod
source: >-
  European jammer pod No. 3. Apart from availability it is model-estimated, by
  taking it for the European type C pod of the Mirage F-1C's typical load.
origin: estimate
except:
  availability: rulebook
pounds: 600
load points: 2
ecm: {djm: C}
availability: {NATO: 3, Europe: 3, 3rd World: 1}
