type: MiG-21N
title: MiG-21bis Fishbed N
like: MiG-21bis
source: >-
  The MiG-21bis card from Air Power Journal 43, as collected in Alan Watson's
  air-power-data, with the same model-estimated changes as the Fishbed L. The
  scenarios give it decoys, but not the dispenser's model.
origin: later
except:
  load limits CL: estimate
  load limits 1/2: estimate
  dive speed MH: estimate
  vas: estimate
  victory modifier: estimate
  stations: estimate
  most missiles: estimate
  ecm dds: estimate

ecm: {dds: A}
