type: Test-Gun-Large
title: Test-Gun-Large
like: MiG-21MF
source: Made up for the tests, as a target with a size modifier.
origin: estimate
size: -2
