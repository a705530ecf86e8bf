name: US-DJM-2
kind: ECM pod
source: >-
  U.S. jammer pod No. 2. Apart from availability it is model-estimated, by
  taking it for the type C pod in the typical loads of the F-4E, F-16A and
  F-20A.
origin: estimate
except:
  availability: rulebook
pounds: 650
load points: 2
ecm: {djm: C}
availability: {U.S.: 5, NATO: 2}
