about: Only clang allows a space after a minus sign.
source: StaticSampler(s0, minLOD=- 1)
expect:
  dxc: {id: dxc-expected-float, message: "'-inLOD'"}
  clang: {fields: {static_samplers: [{min_lod: -1.0}]}}
