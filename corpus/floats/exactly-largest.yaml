about: The exact value of the largest float is not too large.
source: StaticSampler(s0, minLOD=340282346638528859811704183484516925440.0)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 3.4028235e+38}]}}
  clang: {fields: {static_samplers: [{min_lod: 3.4028235e+38}]}}
