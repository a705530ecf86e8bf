name: Rocket
kind: bombs
source: >-
  One air-to-ground rocket. Ten make a factor.
  The conversion is the later edition's. Weight and load are model-estimated.
origin: estimate
except: {rockets: later}
pounds: 25
load points: 0
rockets: 1
